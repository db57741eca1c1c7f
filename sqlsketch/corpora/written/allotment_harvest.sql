CREATE TABLE bed (bed_no INTEGER PRIMARY KEY, label TEXT, sq_m REAL, soil TEXT, raised TEXT);
INSERT INTO bed VALUES (1,'Shed Side',6,'clay','no'),(2,'Long Border',14,'loam','yes'),(3,'Corner',4,'sandy','yes');
CREATE TABLE crop (crop_id INTEGER PRIMARY KEY, name TEXT, family TEXT, days_to_mature INTEGER, hardy INTEGER);
INSERT INTO crop VALUES (1,'leek','allium',130,1),(2,'courgette','cucurbit',55,0),(3,'kale','brassica',70,1);
CREATE TABLE picking (bed_no INTEGER REFERENCES bed(bed_no), crop_id INTEGER REFERENCES crop(crop_id), picked DATE, kg REAL, picker TEXT);
INSERT INTO picking VALUES (1,1,'2024-01-14',1.2,'Ruth'),(2,2,'2024-07-20',4.5,'Sam'),(2,3,'2023-10-02',0.8,'Ruth');
