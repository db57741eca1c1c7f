CREATE TABLE face (name TEXT PRIMARY KEY, foundry TEXT, serif INTEGER);
CREATE TABLE tray (face TEXT REFERENCES face(name), pt INTEGER, kg REAL, cabinet TEXT, sorts INTEGER, PRIMARY KEY (face, pt));
INSERT INTO face VALUES ('Caslon','Stephenson',1),('Gill','Monotype',0),('Bembo','Monotype',1),('Granby','Stephenson',0);
INSERT INTO tray VALUES ('Caslon',12,9.5,'oak',4200),('Caslon',24,14,'steel',1300),('Gill',10,7.2,'oak',5100),('Bembo',12,8.8,'pine',3900);
