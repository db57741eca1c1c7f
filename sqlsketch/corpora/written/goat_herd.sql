CREATE TABLE goats (tag INTEGER PRIMARY KEY, name TEXT, dam INTEGER REFERENCES goats(tag), dob DATE, horned INTEGER);
CREATE TABLE milkings (goat INTEGER REFERENCES goats(tag), day DATE, litres REAL, PRIMARY KEY (goat, day));
INSERT INTO goats VALUES (1,'Bramble',NULL,'2017-03-11',1),(2,'Sorrel',1,'2020-04-02',0),(3,'Tansy',1,'2021-03-19',1),(4,'Pip',2,'2024-02-25',0);
INSERT INTO milkings VALUES (1,'2024-06-01',2.8),(2,'2024-06-01',3.4),(2,'2024-07-02',3.1),(3,'2024-07-02',2.2);
