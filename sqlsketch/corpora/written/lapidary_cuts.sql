CREATE TABLE cut (CutId INTEGER PRIMARY KEY, Cut TEXT, CutFamily TEXT, Facets INTEGER, AvgLoss REAL);
CREATE TABLE cutter (CutterId INTEGER PRIMARY KEY, CutterName TEXT, Country TEXT, FavouriteCutId INTEGER REFERENCES cut(CutId), StonesCut INTEGER);
CREATE TABLE rough (RoughId INTEGER PRIMARY KEY, Mineral TEXT, Mine TEXT, Country TEXT, RoughCarats REAL, RoughValue REAL);
CREATE TABLE stone (StoneId INTEGER PRIMARY KEY, StoneName TEXT, RoughId INTEGER REFERENCES rough(RoughId), CutId INTEGER REFERENCES cut(CutId), CutterId INTEGER REFERENCES cutter(CutterId), Carats REAL, Value REAL, CutGrade TEXT);
INSERT INTO cut VALUES (1,'round','brilliant',57,0.55),(2,'baguette','step',14,0.35),(3,'pear','brilliant',58,0.45);
INSERT INTO cutter VALUES (1,'Nimal Perera','Sri Lanka',3,1900),(2,'Greta Stein','Germany',2,740),(3,'Joao Reis','Brazil',1,260);
INSERT INTO rough VALUES (1,'sapphire','Ratna Pit','Sri Lanka',22,9000),(2,'topaz','Ouro Hill','Brazil',60,1200),(3,'garnet','Umba','Tanzania',15,400);
INSERT INTO stone VALUES (1,'Blue Tear',1,3,1,8.5,21000,'excellent'),(2,'Honey Bar',2,2,2,19,2600,'good'),(3,'Little Sky',1,1,2,2.1,3900,'excellent');
