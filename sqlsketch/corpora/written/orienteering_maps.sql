CREATE TABLE Map (MapNo INTEGER PRIMARY KEY, Title TEXT, Drawn INTEGER, Mapper TEXT, Supersedes INTEGER REFERENCES Map(MapNo));
CREATE TABLE PrintRun (MapNo INTEGER REFERENCES Map(MapNo), Printed DATE, Copies INTEGER, Each_p INTEGER, Waterproof INTEGER);
INSERT INTO Map VALUES (1,'Fox Covert',1998,'Bryn',NULL),(2,'Covert and Heath',2011,'Asta',1),(3,'Greater Heath',2022,'Bryn',2),(4,'Old Pits',2016,'Asta',NULL);
INSERT INTO PrintRun VALUES (2,'2019-03-04',200,35,0),(3,'2023-02-20',150,70,1),(3,'2024-09-02',300,65,1),(4,'2023-10-16',80,40,0);
