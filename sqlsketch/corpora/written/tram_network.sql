CREATE TABLE line (line_code TEXT PRIMARY KEY, line_name TEXT, opened INTEGER, km REAL, night_service INTEGER);
INSERT INTO line VALUES ('T1','Harbour Line',1962,14.5,1),('T2','Ring Line',2004,22,0),('T3','Airport Line',2019,9,1);
CREATE TABLE stop (stop_id INTEGER PRIMARY KEY, stop_name TEXT, zone INTEGER, shelter TEXT);
INSERT INTO stop VALUES (1,'Opera',1,'yes'),(2,'Gasworks',2,'no'),(3,'Zoo',3,'yes');
CREATE TABLE boardings (line_code TEXT REFERENCES line(line_code), stop_id INTEGER REFERENCES stop(stop_id), day DATE, passengers INTEGER, delay_mins INTEGER, PRIMARY KEY (line_code, stop_id, day));
INSERT INTO boardings VALUES ('T1',1,'2024-03-04',4200,3),('T2',1,'2024-03-04',3100,0),('T2',3,'2023-08-15',1800,12);
