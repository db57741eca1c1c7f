CREATE TABLE side (id INTEGER PRIMARY KEY, name TEXT, ground TEXT, captain TEXT);
INSERT INTO side VALUES (1,'Upper Slaughter','The Rec','Giles'),(2,'Nether Wick','Mill Field','Sanjay'),(3,'Little Marsh','The Common','Beth');
CREATE TABLE fixture (id INTEGER PRIMARY KEY, host_id INTEGER REFERENCES side(id), visitor_id INTEGER REFERENCES side(id), played DATE, host_runs INTEGER, visitor_runs INTEGER, rained_off INTEGER);
INSERT INTO fixture VALUES (1,1,2,'2024-05-11',182,140,0),(2,2,3,'2024-06-08',NULL,NULL,1),(3,3,1,'2023-07-22',96,97,0);
CREATE TABLE innings (fixture_id INTEGER REFERENCES fixture(id), batter TEXT, runs INTEGER, balls INTEGER, sixes INTEGER, how_out TEXT, PRIMARY KEY (fixture_id, batter));
INSERT INTO innings VALUES (1,'Giles',74,61,3,'caught'),(1,'Sanjay',0,2,0,'bowled'),(3,'Beth',41,55,1,NULL);
