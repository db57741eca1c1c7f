PRAGMA application_id = 1196642636;
CREATE TABLE divers (id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, certification TEXT, birth_date DATE);
CREATE TABLE sites (name TEXT PRIMARY KEY, sea TEXT, kind TEXT, max_depth REAL);
CREATE TABLE dives (id INTEGER PRIMARY KEY, diver_id INTEGER REFERENCES divers(id), site_name TEXT REFERENCES sites(name), date DATE, depth REAL, duration INTEGER, notes TEXT);
INSERT INTO divers VALUES (1,'Nina','Berg','advanced','1990-02-11'),(2,'Tariq','Aziz','rescue','1978-08-30'),(3,'Joel','Kemp','open water','2003-05-19');
INSERT INTO sites VALUES ('Blue Hole','Red Sea','sinkhole',100),('Zenobia','Mediterranean','wreck',42),('Shark Point','Andaman','reef',24);
INSERT INTO dives VALUES (1,1,'Zenobia','2024-05-02',31,44,'saw a barracuda'),(2,2,'Blue Hole','2023-10-14',38,36,'strong current'),(3,1,'Blue Hole','2024-08-21',18,58,NULL);
