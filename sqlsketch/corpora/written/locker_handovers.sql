CREATE TABLE bank (bank_id INTEGER PRIMARY KEY, location TEXT, level INTEGER, lockers INTEGER, broken_lockers_reported INTEGER, weekly_rent REAL);
CREATE TABLE warden (warden_id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, extension INTEGER);
CREATE TABLE holder (holder_id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, crew TEXT, joined_year INTEGER);
CREATE TABLE handover (handover_id INTEGER PRIMARY KEY, bank_id INTEGER REFERENCES bank(bank_id), warden_id INTEGER REFERENCES warden(warden_id), from_holder INTEGER REFERENCES holder(holder_id), to_holder INTEGER REFERENCES holder(holder_id), keys_issued INTEGER, keys_returned INTEGER, deposit REAL, refund REAL, handed_on DATE);
INSERT INTO bank VALUES (1,'Canteen',1,80,6,2),(2,'Paint Shop',2,36,0,1.5),(3,'Dry Dock',4,120,19,1);
INSERT INTO warden VALUES (1,'Alma','Judd',204),(2,'Boris','Kemp',311),(3,'Celia','Lake',118);
INSERT INTO holder VALUES (1,'Dean','Moy','riggers',2000),(2,'Esme','Nash','painters',2016),(3,'Fergus','Oram','riggers',2023);
INSERT INTO handover VALUES (1,1,1,1,2,2,2,20,20,'2024-01-08'),(2,2,2,2,3,2,1,20,10,'2024-04-15'),(3,3,1,1,3,3,0,30,0,'2023-09-25');
