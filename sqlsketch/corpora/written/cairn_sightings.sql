CREATE TABLE cairn (id INTEGER PRIMARY KEY, name TEXT, elev INTEGER, bolted INTEGER);
CREATE TABLE shot (from_id INTEGER REFERENCES cairn(id), to_id INTEGER REFERENCES cairn(id), deg REAL, m INTEGER, taken DATE, PRIMARY KEY (from_id, to_id));
INSERT INTO cairn VALUES (1,'Raven',612,1),(2,'Knuckle',745,0),(3,'Old Wife',530,1),(4,'Pike',801,0);
INSERT INTO shot VALUES (1,2,47.5,1820,'2024-07-09'),(1,3,190,960,'2024-07-09'),(2,4,12,2440,'2024-08-15'),(3,2,28,2650,'2023-06-20');
