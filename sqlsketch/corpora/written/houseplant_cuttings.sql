CREATE TABLE plants (plant_id INTEGER PRIMARY KEY, name TEXT, genus TEXT, room TEXT, height_cm INTEGER, toxic TEXT, cutting_of INTEGER REFERENCES plants(plant_id));
INSERT INTO plants VALUES (1,'Big Monty','monstera','lounge',170,'yes',NULL),(2,'Mini Monty','monstera','bedroom',35,'yes',1),(3,'Fronds','fern','bathroom',50,'no',NULL);
CREATE TABLE waterings (plant_id INTEGER REFERENCES plants(plant_id), watered_on DATE, ml INTEGER, fed INTEGER, by_whom TEXT);
INSERT INTO waterings VALUES (1,'2024-05-01',900,1,'Cleo'),(3,'2024-05-03',250,0,'Dan'),(1,'2024-04-20',800,0,'Dan');
