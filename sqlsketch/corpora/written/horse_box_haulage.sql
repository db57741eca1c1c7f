CREATE TABLE lorry (reg TEXT PRIMARY KEY, stalls INTEGER, first_registered INTEGER, mpg REAL);
CREATE TABLE driver (driver_id INTEGER PRIMARY KEY, forename TEXT, surname TEXT, licence_points INTEGER);
CREATE TABLE owner (owner_id INTEGER PRIMARY KEY, forename TEXT, surname TEXT, discipline TEXT);
CREATE TABLE journey (journey_id INTEGER PRIMARY KEY, reg TEXT REFERENCES lorry(reg), driver_id INTEGER REFERENCES driver(driver_id), owner_id INTEGER REFERENCES owner(owner_id), pickup TEXT, dropoff TEXT, horses INTEGER, odo_start INTEGER, odo_end INTEGER, charge REAL, waiting_charge_included REAL, diesel_spend REAL);
INSERT INTO lorry VALUES ('HX1',2,2019,26),('HX2',6,2008,13),('HX3',4,2015,17);
INSERT INTO driver VALUES (1,'Gwen','Ashby',0),(2,'Hal','Birch',6),(3,'Isla','Coyle',3);
INSERT INTO owner VALUES (1,'Jasper','Dene',  'dressage'),(2,'Kitty','Ewart','polo'),(3,'Liam','Foy','eventing');
INSERT INTO journey VALUES (1,'HX1',1,1,'Malton','Hickstead',2,41000,41270,620,40,110),(2,'HX2',2,2,'Midhurst','Malton',5,188000,188265,900,0,240),(3,'HX3',3,3,'Lambourn','Badminton',1,90500,90545,120,30,25);
