CREATE TABLE pilot (pilot_id INTEGER PRIMARY KEY, surname TEXT, licence TEXT, age INTEGER, station TEXT);
CREATE TABLE vessel (vessel_id INTEGER PRIMARY KEY, vessel_name TEXT, vessel_type TEXT, flag TEXT, length_m INTEGER, draught_m REAL);
CREATE TABLE movement (move_id INTEGER PRIMARY KEY, pilot_id INTEGER REFERENCES pilot(pilot_id), vessel_id INTEGER REFERENCES vessel(vessel_id), direction TEXT, move_date DATE, num_tugs INTEGER, charge REAL);
INSERT INTO pilot VALUES (1,'Mowat','senior',59,'Outer'),(2,'Ferris','junior',33,'Inner'),(3,'Quinn','senior',47,'Inner');
INSERT INTO vessel VALUES (1,'Atlas Bay','tanker','Liberia',250,14.2),(2,'Corn Queen','bulker','Malta',190,11),(3,'Polar Box','container','Panama',330,15);
INSERT INTO movement VALUES (1,1,1,'inbound','2024-01-04',3,4200),(2,2,2,'outbound','2024-02-10',1,1800),(3,1,1,'outbound','2024-01-07',2,3900);
