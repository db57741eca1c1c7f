CREATE TABLE parts (pno INTEGER PRIMARY KEY, name TEXT, part_of INTEGER REFERENCES parts(pno), qty INTEGER, cost REAL);
INSERT INTO parts VALUES (1,'movement',NULL,1,85),(2,'escapement',1,1,22),(3,'pallet',2,2,3.5),(4,'pinion',1,6,4.25),(5,'bellows',NULL,2,9);
