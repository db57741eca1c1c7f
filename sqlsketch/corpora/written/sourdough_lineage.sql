CREATE TABLE starter (id INTEGER PRIMARY KEY, nickname TEXT, flour TEXT, keeper TEXT, started DATE, alive INTEGER, split_from INTEGER REFERENCES starter(id));
INSERT INTO starter VALUES (1,'Bubbles','rye','Gran','1998-05-01',1,NULL),(2,'Clint','wheat','Jo','2020-04-03',1,1),(3,'Doughlores','spelt','Ravi','2022-01-15',0,2);
CREATE TABLE loaf (id INTEGER PRIMARY KEY, starter_id INTEGER REFERENCES starter(id), style TEXT, hydration_pct INTEGER, proof_hrs REAL, grams INTEGER, score INTEGER, baked DATE);
INSERT INTO loaf VALUES (1,1,'boule',72,14,900,8,'2024-01-06'),(2,2,'baguette',68,4,350,6,'2024-02-10'),(3,2,'focaccia',85,18,1100,9,'2023-12-24');
