CREATE TABLE builders (id INTEGER PRIMARY KEY, name TEXT, river TEXT, trained_by INTEGER REFERENCES builders(id));
CREATE TABLE coracles (name TEXT PRIMARY KEY, builder INTEGER REFERENCES builders(id), skin TEXT, kg REAL, launched DATE);
INSERT INTO builders VALUES (1,'Eustace','Severn',NULL),(2,'Mair','Teifi',1),(3,'Dafydd','Teifi',2),(4,'Lil','Spey',1);
INSERT INTO coracles VALUES ('Walnut',1,'hide',19,'1998-05-30'),('Dabchick',2,'calico',11.5,'2021-08-14'),('Soup Bowl',2,'canvas',14,'2024-06-22'),('Wobble',3,'calico',12,'2024-08-03');
