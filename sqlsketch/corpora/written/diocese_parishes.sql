CREATE TABLE deanery (deanery_id INTEGER PRIMARY KEY, deanery_name TEXT, dean TEXT, setting TEXT);
CREATE TABLE church (church_id INTEGER PRIMARY KEY, church_name TEXT, village TEXT, style TEXT, consecrated INTEGER, seats INTEGER, spire_height REAL, deanery_id INTEGER REFERENCES deanery(deanery_id));
CREATE TABLE priest (priest_id INTEGER PRIMARY KEY, priest_name TEXT, office TEXT, ordained INTEGER, age INTEGER, stipend REAL);
CREATE TABLE service (service_id INTEGER PRIMARY KEY, church_id INTEGER REFERENCES church(church_id), priest_id INTEGER REFERENCES priest(priest_id), rite TEXT, service_date DATE, congregation INTEGER, collection REAL);
INSERT INTO deanery VALUES (1,'Wenlow','Mark Ellery','rural'),(2,'Castlegate','Susan Obi','urban'),(3,'Seaward','John Treen','rural');
INSERT INTO church VALUES (1,'All Saints','Upton','Norman',1140,180,22,1),(2,'Holy Trinity','Brayford','Gothic',1856,650,61,2),(3,'St Bride','Porthen','Gothic',1410,240,35,3);
INSERT INTO priest VALUES (1,'Alan Frith','rector',1989,64,31000),(2,'Joy Mensah','curate',2022,30,26500),(3,'Clare Hobb','vicar',2007,49,29800);
INSERT INTO service VALUES (1,1,1,'wedding','2024-06-15',120,310),(2,2,2,'baptism','2024-03-31',85,190),(3,3,3,'funeral','2023-10-09',260,540);
