CREATE TABLE bells (bell_id INTEGER PRIMARY KEY, name TEXT, kg INTEGER, cast_yr INTEGER);
CREATE TABLE ropes (ref TEXT PRIMARY KEY, bell_id INTEGER REFERENCES bells(bell_id), fibre TEXT, fitted DATE, replaces TEXT REFERENCES ropes(ref));
INSERT INTO bells VALUES (1,'Gabriel',910,1624),(2,'Little John',240,1887),(3,'Margaret',505,1750);
INSERT INTO ropes VALUES ('R10',1,'hemp','2009-05-02',NULL),('R14',1,'flax','2016-08-13','R10'),('R21',1,'polyester','2023-04-01','R14'),('R15',2,'hemp','2016-09-10',NULL);
