CREATE TABLE jar (id INTEGER PRIMARY KEY, keeper TEXT, got_from INTEGER REFERENCES jar(id), since DATE, grams INTEGER);
INSERT INTO jar VALUES (1,'Oksana',NULL,'2015-06-01',140),(2,'Phil',1,'2020-04-12',60),(3,'Adaeze',2,'2022-10-30',25),(4,'Moira',1,'2022-01-09',80);
