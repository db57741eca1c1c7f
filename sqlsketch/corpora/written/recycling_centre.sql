PRAGMA application_id = 1196642636;
CREATE TABLE materials (code TEXT PRIMARY KEY, name TEXT, payout_rate REAL, hazardous INTEGER);
CREATE TABLE households (id INTEGER PRIMARY KEY, name TEXT, street TEXT, occupants INTEGER);
CREATE TABLE containers (id INTEGER PRIMARY KEY, material_code TEXT REFERENCES materials(code), colour TEXT, capacity INTEGER, date_emptied DATE);
CREATE TABLE drop_offs (id INTEGER PRIMARY KEY, household_id INTEGER REFERENCES households(id), container_id INTEGER REFERENCES containers(id), date DATE, weight REAL, details TEXT);
INSERT INTO materials VALUES ('GLS','glass',0.02,0),('ALU','aluminium',0.9,0),('BAT','batteries',0.3,1);
INSERT INTO households VALUES (1,'Murray','Birch Way',4),(2,'Oyelaran','Kiln Road',2),(3,'Costa','Birch Way',1);
INSERT INTO containers VALUES (1,'GLS','green',2000,'2024-05-01'),(2,'ALU','grey',800,'2024-04-12'),(3,'BAT','orange',150,'2023-12-20');
INSERT INTO drop_offs VALUES (1,1,1,'2024-05-04',12,'jam jars'),(2,2,2,'2024-05-06',3.5,'crushed cans'),(3,1,3,'2024-02-17',1,'one was leaking');
