CREATE TABLE garages (garage_id INTEGER PRIMARY KEY, garage_name TEXT, district TEXT, levels INTEGER, spaces INTEGER, zone INTEGER);
CREATE TABLE permits (permit_number INTEGER PRIMARY KEY, garage_id INTEGER REFERENCES garages(garage_id), holder TEXT, company TEXT, level INTEGER, bay INTEGER, monthly_fee REAL, expires DATE);
INSERT INTO garages VALUES (1,'Corn Exchange','Centre',4,320,1),(2,'Dock Street','Harbour',2,140,3),(3,'Minster','Centre',3,210,1);
INSERT INTO permits VALUES (9001,1,'Alan Roe','Nexa',2,214,95,'2025-06-30'),(9002,1,'Bea Soto','Nexa',3,301,85,'2024-12-31'),(9003,2,'Cy Dunn','Portco',1,112,60,'2025-01-31');
