CREATE TABLE marsh (marsh_no INTEGER PRIMARY KEY, marsh_name TEXT, owner_name TEXT, pans INTEGER, marsh_area REAL);
CREATE TABLE pan (pan_no INTEGER PRIMARY KEY, pan_name TEXT, marsh_no INTEGER REFERENCES marsh(marsh_no), pan_area REAL, floor TEXT, mean_yield REAL, best_yield REAL);
CREATE TABLE raking (raking_no INTEGER PRIMARY KEY, pan_no INTEGER REFERENCES pan(pan_no), raker_name TEXT, salt_type TEXT, yield REAL, raked_on DATE, salinity INTEGER);
INSERT INTO marsh VALUES (1,'Grand Etier','Loic Marin',40,6.5),(2,'Heron Flats','Ana Sousa',18,2.2),(3,'White Acre','Loic Marin',25,4);
INSERT INTO pan VALUES (1,'Sunrise',1,70,'clay',52,88),(2,'Crook',1,55,'clay',38,60),(3,'Mirror',2,90,'stone',61,104);
INSERT INTO raking VALUES (1,1,'Ana Sousa','coarse',58,'2024-07-02',270),(2,1,'Theo Blanc','flake',4,'2024-07-03',285),(3,3,'Theo Blanc','coarse',72,'2023-08-15',260);
