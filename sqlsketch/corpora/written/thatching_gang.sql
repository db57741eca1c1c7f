CREATE TABLE thatcher (id INTEGER PRIMARY KEY, name TEXT, mentor INTEGER REFERENCES thatcher(id), born INTEGER, roofs INTEGER);
INSERT INTO thatcher VALUES (1,'Amos',NULL,1951,210),(2,'Wren',1,1978,95),(3,'Jago',2,1996,18),(4,'Petra',1,1984,102);
