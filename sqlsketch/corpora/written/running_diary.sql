CREATE TABLE runs (day DATE, route TEXT, km REAL, mins REAL, avg_hr INTEGER, shoes TEXT, race TEXT);
INSERT INTO runs VALUES ('2024-05-01','Canal Loop',8,44,148,'Pegasus','no'),('2024-05-12','Beacon Hill',21.1,118,165,'Ghost','yes'),('2023-11-03','Park',5,26,NULL,'Pegasus','no');
