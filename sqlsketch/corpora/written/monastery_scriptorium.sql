CREATE TABLE Scribes (Scribe_ID INTEGER PRIMARY KEY, Name TEXT, Birthplace TEXT, Born INTEGER, Rank TEXT);
CREATE TABLE Manuscripts (MS_ID INTEGER PRIMARY KEY, Scribe_ID INTEGER REFERENCES Scribes(Scribe_ID), Title TEXT, Language TEXT, Folios INTEGER, Year_Finished INTEGER);
CREATE TABLE Pigments (Pigment_ID INTEGER PRIMARY KEY, Name TEXT, Colour TEXT, Source TEXT, Toxic INTEGER);
CREATE TABLE Pigment_Use (MS_ID INTEGER REFERENCES Manuscripts(MS_ID), Pigment_ID INTEGER REFERENCES Pigments(Pigment_ID), Num_Initials INTEGER);
INSERT INTO Scribes VALUES (1,'Eadric','Wessex',1010,'prior'),(2,'Odo','Normandy',1045,'novice'),(3,'Hild','Mercia',1032,'cantor');
INSERT INTO Manuscripts VALUES (1,1,'Great Psalter','Latin',210,1052),(2,2,'Herbal','Greek',88,1070),(3,1,'Book of Hours','Latin',140,1061);
INSERT INTO Pigments VALUES (1,'vermilion','red','mineral',1),(2,'woad','blue','plant',0),(3,'orpiment','yellow','mineral',1);
INSERT INTO Pigment_Use VALUES (1,1,40),(1,2,12),(2,3,7);
