CREATE TABLE passage (id INTEGER PRIMARY KEY, name TEXT, branches_off INTEGER REFERENCES passage(id), len_m INTEGER, flooded INTEGER);
INSERT INTO passage VALUES (1,'Main Drain',NULL,640,0),(2,'Corkscrew',1,85,0),(3,'Misery Crawl',1,210,1),(4,'Organ Loft',2,40,0);
