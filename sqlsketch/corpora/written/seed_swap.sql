CREATE TABLE gardeners (id INTEGER PRIMARY KEY, name TEXT, village TEXT, organic TEXT);
INSERT INTO gardeners VALUES (1,'Iris','Ashby','yes'),(2,'Noor','Thorpe','no'),(3,'Clive','Ashby','yes');
CREATE TABLE varieties (id INTEGER PRIMARY KEY, name TEXT, veg TEXT, germination_pct INTEGER, heirloom INTEGER);
INSERT INTO varieties VALUES (1,'Black Krim','tomato',88,1),(2,'Cobra','bean',95,0),(3,'Gladiator','parsnip',55,0);
CREATE TABLE gifts (giver_id INTEGER REFERENCES gardeners(id), receiver_id INTEGER REFERENCES gardeners(id), variety_id INTEGER REFERENCES varieties(id), packets INTEGER, given_on DATE);
INSERT INTO gifts VALUES (1,2,1,3,'2024-02-10'),(2,3,2,1,'2024-03-02'),(1,3,3,2,'2023-02-12');
