PRAGMA application_id = 1196642636;
CREATE TABLE varieties (name TEXT PRIMARY KEY, family TEXT, evergreen INTEGER, difficulty INTEGER);
CREATE TABLE gardeners (id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, wage REAL);
CREATE TABLE trees (id INTEGER PRIMARY KEY, variety_name TEXT REFERENCES varieties(name), shape TEXT, age INTEGER, height REAL, price REAL);
CREATE TABLE care_tasks (id INTEGER PRIMARY KEY, tree_id INTEGER REFERENCES trees(id), gardener_id INTEGER REFERENCES gardeners(id), kind TEXT, date DATE, details TEXT);
INSERT INTO varieties VALUES ('juniper','cypress',1,2),('trident maple','soapberry',0,3),('black pine','pine',1,5);
INSERT INTO gardeners VALUES (1,'Hiro','Kato',21),(2,'Elsa','Nyberg',17),(3,'Dan','Moss',14);
INSERT INTO trees VALUES (1,'juniper','cascade',35,42,1200),(2,'trident maple','upright',12,30,260),(3,'juniper','windswept',80,55,6400);
INSERT INTO care_tasks VALUES (1,1,1,'wiring','2024-02-20','copper on lower branch'),(2,2,2,'repotting','2024-03-15','some root rot'),(3,1,2,'pruning','2024-06-01','aphids on new growth');
