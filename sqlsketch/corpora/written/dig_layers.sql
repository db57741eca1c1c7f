CREATE TABLE layer (id INTEGER PRIMARY KEY, name TEXT, cm INTEGER, lies_on INTEGER REFERENCES layer(id));
CREATE TABLE find (layer_id INTEGER REFERENCES layer(id), kind TEXT, pieces INTEGER, finder TEXT, found_on DATE);
INSERT INTO layer VALUES (1,'gravel',60,NULL),(2,'midden',35,1),(3,'ash',8,2),(4,'topsoil',25,3);
INSERT INTO find VALUES (2,'antler',4,'Yusuf','2023-07-11'),(2,'flint',27,'Carys','2023-08-02'),(3,'bead',3,'Carys','2024-07-19'),(4,'flint',2,'Yusuf','2024-07-01');
