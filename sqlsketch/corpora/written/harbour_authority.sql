CREATE TABLE vessels (imo INTEGER PRIMARY KEY, vessel_name TEXT, vessel_type TEXT, flag TEXT, gross_tonnage INTEGER, draught REAL, built INTEGER, owner TEXT);
CREATE TABLE berths (berth_code TEXT PRIMARY KEY, quay TEXT, depth REAL, crane_count INTEGER);
CREATE TABLE pilots (pilot_id INTEGER PRIMARY KEY, pilot_name TEXT, licence_class TEXT, age INTEGER);
CREATE TABLE port_calls (call_id INTEGER PRIMARY KEY, imo INTEGER REFERENCES vessels(imo), berth_code TEXT REFERENCES berths(berth_code), pilot_id INTEGER REFERENCES pilots(pilot_id), arrived DATE, departed DATE, cargo TEXT, dues REAL);
INSERT INTO vessels VALUES (9001,'Nordic Dawn','tanker','Norway',62000,14.2,2011,'Fjord Bulk'),(9002,'Pacific Reed','container','Panama',98000,13.5,2018,'Meridian Lines'),(9003,'Santa Rita','bulk carrier','Malta',31000,10.1,1999,'Fjord Bulk');
INSERT INTO berths VALUES ('A1','Albert Quay',15.5,4),('A2','Albert Quay',12,2),('V1','Victoria Quay',16,0);
INSERT INTO pilots VALUES (1,'Erik Moen','first',57),(2,'Tess Doyle','second',36),(3,'Raj Pillai','first',48);
INSERT INTO port_calls VALUES (1,9001,'V1',1,'2024-01-04','2024-01-06','crude oil',18400),(2,9003,'A2',2,'2024-03-15','2024-03-21','timber',7200),(3,9002,'A1',3,'2024-03-29',NULL,'machinery',26100);
