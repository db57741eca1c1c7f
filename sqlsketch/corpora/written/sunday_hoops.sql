CREATE TABLE teams (tm_id INTEGER PRIMARY KEY, tm_name TEXT, coach TEXT, conf TEXT, w INTEGER, l INTEGER);
CREATE TABLE roster (pl_id INTEGER PRIMARY KEY, pl_name TEXT, tm_id INTEGER REFERENCES teams(tm_id), pos TEXT, ht_cm INTEGER, jersey INTEGER, rookie INTEGER);
CREATE TABLE box_lines (line_id INTEGER PRIMARY KEY, pl_id INTEGER REFERENCES roster(pl_id), game_dt DATE, pts INTEGER, reb INTEGER, ast INTEGER, pf INTEGER, starter TEXT);
INSERT INTO teams VALUES (1,'Comets','Ray Bell','North',14,4),(2,'Foxes','Tina Moor','South',7,11),(3,'Giants',NULL,'North',9,9);
INSERT INTO roster VALUES (1,'Andre Kay',1,'guard',185,3,0),(2,'Big Lou',2,'center',211,50,0),(3,'Nico Sands',NULL,'forward',198,23,1);
INSERT INTO box_lines VALUES (1,1,'2024-02-04',34,3,9,2,'Y'),(2,2,'2024-02-04',12,16,1,5,'Y'),(3,3,'2024-03-10',8,4,2,1,'N');
