CREATE TABLE tree (id INTEGER PRIMARY KEY, name TEXT, fruit TEXT, planted INTEGER);
CREATE TABLE graft (cut_from INTEGER REFERENCES tree(id), put_on INTEGER REFERENCES tree(id), buds INTEGER, done DATE, took INTEGER);
INSERT INTO tree VALUES (1,'Pitmaston','apple',1962),(2,'Catshead','apple',1988),(3,'Warden','pear',1975),(4,'Vranja','quince',2015);
INSERT INTO graft VALUES (1,2,3,'2023-03-25',1),(3,4,4,'2024-04-06',1),(3,2,2,'2024-03-30',0),(2,1,5,'2022-03-19',0);
