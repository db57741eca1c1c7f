CREATE TABLE rockets (rkt_id INTEGER PRIMARY KEY, rkt_name TEXT, builder TEXT, stages INTEGER, mass_g INTEGER);
INSERT INTO rockets VALUES (1,'Red Dart','Milo',1,85),(2,'Big Bertha','Yara',2,410),(3,'Needle','Milo',1,40);
CREATE TABLE launches (launch_id INTEGER PRIMARY KEY, rkt_id INTEGER REFERENCES rockets(rkt_id), launch_dt DATE, field TEXT, motor TEXT, apogee_m INTEGER, predicted_m INTEGER, recovered TEXT);
INSERT INTO launches VALUES (1,1,'2024-04-13','Top Meadow','C6',260,280,'Y'),(2,2,'2024-04-13','Top Meadow','E12',540,500,'N'),(3,1,'2023-09-02','Salt Flat','B4',120,130,'Y');
