CREATE TABLE audiologists (aud_id INTEGER PRIMARY KEY, aud_name TEXT, branch TEXT, registered_year INTEGER, locum INTEGER, reviewer_id INTEGER REFERENCES audiologists(aud_id));
CREATE TABLE devices (dev_id INTEGER PRIMARY KEY, dev_name TEXT, brand TEXT, rechargeable INTEGER, channels INTEGER, wholesale REAL, list_price REAL, on_shelf INTEGER);
CREATE TABLE fittings (fit_id INTEGER PRIMARY KEY, wearer TEXT, aud_id INTEGER REFERENCES audiologists(aud_id), dev_id INTEGER REFERENCES devices(dev_id), wearer_age INTEGER, left_loss_db INTEGER, right_loss_db INTEGER, fitted_on DATE, returned_on DATE);
INSERT INTO audiologists VALUES (1,'Helen Cho','Derby',2003,0,NULL),(2,'Femi Ojo','Derby',2018,1,1),(3,'Ruth Adler','Stoke',2021,0,2);
INSERT INTO devices VALUES (1,'Clara 9','Sonaris',1,24,610,1650,7),(2,'Mini Tone','Audix',0,8,190,540,0),(3,'Clara 5','Sonaris',0,12,380,990,3);
INSERT INTO fittings VALUES (1,'Alf Burton',1,1,81,65,50,'2024-01-16',NULL),(2,'May Soto',2,2,67,35,40,'2023-06-09','2023-07-01'),(3,'Ian Cope',3,3,45,45,45,'2024-08-22',NULL);
