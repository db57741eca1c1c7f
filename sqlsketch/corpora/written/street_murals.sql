CREATE TABLE Painter (tag TEXT PRIMARY KEY, legalName TEXT, homeCity TEXT, activeSince INTEGER, followerCount INTEGER);
CREATE TABLE Wall (wallNo INTEGER PRIMARY KEY, streetAddr TEXT, nbhd TEXT, wallOwner TEXT, wM REAL, hM REAL, surface TEXT);
CREATE TABLE Mural (muralNo INTEGER PRIMARY KEY, muralTitle TEXT, wallNo INTEGER REFERENCES Wall(wallNo), theme TEXT, doneDate DATE, paintCans INTEGER, paintCost REAL);
CREATE TABLE MuralPainter (muralNo INTEGER REFERENCES Mural(muralNo), tag TEXT REFERENCES Painter(tag), hrs INTEGER, feePaid REAL, PRIMARY KEY (muralNo,tag));
INSERT INTO Painter VALUES ('Moth','Irene Vidal','Valencia',2008,54000),('Kobalt','Jan Wrona','Lodz',2015,12000),('Zuri','Zuri Kamau','Nairobi',2019,8700);
INSERT INTO Wall VALUES (1,'12 Canal Street','Docklands','Port Trust',22,9,'brick'),(2,'4 Mill Road','Old Town','City Council',8,14,'concrete'),(3,'90 Canal Street','Docklands','City Council',30,4,'steel');
INSERT INTO Mural VALUES (1,'Blue Heron',1,'wildlife',  '2022-06-18',140,980),(2,'Night Shift',2,'history','2023-09-02',210,1600),(3,'Tangle',1,'abstract','2024-04-20',65,430);
INSERT INTO MuralPainter VALUES (1,'Moth',60,3200),(2,'Kobalt',85,4000),(2,'Zuri',30,1200);
