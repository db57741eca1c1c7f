CREATE TABLE player (id INTEGER PRIMARY KEY, name TEXT, part TEXT, lines INTEGER, covers INTEGER REFERENCES player(id));
INSERT INTO player VALUES (1,'Graham','Dame',212,NULL),(2,'Suki','Genie',88,1),(3,'Niall','Policeman',14,2),(4,'Bev','Camel',0,2);
