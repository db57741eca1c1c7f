CREATE TABLE Ship (Ship_ID INTEGER PRIMARY KEY, Name TEXT, Hull TEXT, Tonnage INTEGER, Built INTEGER);
CREATE TABLE Expedition (Exp_ID INTEGER PRIMARY KEY, Ship_ID INTEGER REFERENCES Ship(Ship_ID), Name TEXT, Region TEXT, Start_Year INTEGER, Months INTEGER);
CREATE TABLE Explorer (Explorer_ID INTEGER PRIMARY KEY, Name TEXT, Nationality TEXT, Birth_Year INTEGER);
CREATE TABLE Party (Exp_ID INTEGER REFERENCES Expedition(Exp_ID), Explorer_ID INTEGER REFERENCES Explorer(Explorer_ID), Duty TEXT, Pay INTEGER);
INSERT INTO Ship VALUES (1,'Petrel','oak',420,1884),(2,'Isbjorn','steel',900,1905),(3,'Resolve','oak',610,1872);
INSERT INTO Expedition VALUES (1,1,'Northern Survey','Arctic',1899,26),(2,2,'Barrier Quest','Antarctic',1911,31),(3,1,'Magnetic Voyage','Antarctic',1904,14);
INSERT INTO Explorer VALUES (1,'Nils Aune','Norwegian',1868),(2,'Hugh Carr','Scottish',1879),(3,'Otto Lenz','German',1874);
INSERT INTO Party VALUES (1,1,'leader',500),(2,1,'navigator',350),(2,2,'surgeon',300);
