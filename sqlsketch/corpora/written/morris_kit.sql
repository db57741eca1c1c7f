CREATE TABLE dancer (id INTEGER PRIMARY KEY, name TEXT, joined INTEGER, subs_paid TEXT);
CREATE TABLE kit (item TEXT PRIMARY KEY, cost REAL, spare INTEGER);
CREATE TABLE issued (dancer_id INTEGER REFERENCES dancer(id), item TEXT REFERENCES kit(item), qty INTEGER, PRIMARY KEY (dancer_id, item));
INSERT INTO dancer VALUES (1,'Wilf',1987,'Y'),(2,'Anouk',2019,'N'),(3,'Jem',2023,'Y'),(4,'Bridie',2023,'N');
INSERT INTO kit VALUES ('bell',0.6,140),('baldric',22,3),('stick',4,18),('hanky',2.5,0);
INSERT INTO issued VALUES (1,'bell',48),(1,'baldric',1),(2,'bell',36),(3,'stick',2);
