CREATE TABLE house (HouseID INTEGER PRIMARY KEY, HouseName TEXT, Matron TEXT, Beds INTEGER, Bathrooms INTEGER);
CREATE TABLE list (ID INTEGER PRIMARY KEY, FName TEXT, LName TEXT, Year INTEGER, Dorm INTEGER, Merits INTEGER, HouseID INTEGER REFERENCES house(HouseID));
CREATE TABLE prefect (ID INTEGER PRIMARY KEY, FName TEXT, LName TEXT, Year INTEGER, Dorm INTEGER, Merits INTEGER, HouseID INTEGER REFERENCES house(HouseID));
INSERT INTO house VALUES (1,'Drake','Mrs Orr',48,6),(2,'Austen','Miss Bell',36,5),(3,'Faraday','Mrs Kemp',52,8);
INSERT INTO list VALUES (1,'Hugo','Penn',8,104,12,1),(2,'Tariq','Shah',9,104,20,1),(3,'Elsie','Rook',8,210,7,2);
INSERT INTO prefect VALUES (1,'Clara','West',13,220,41,2),(2,'Finn','Abbot',12,110,33,1),(3,'Joel','Mbeki',13,110,38,1);
