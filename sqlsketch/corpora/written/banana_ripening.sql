CREATE TABLE Grower (GrowerId INTEGER PRIMARY KEY, GrowerName TEXT, Origin TEXT, Plantations INTEGER, Organic INTEGER);
CREATE TABLE Lot (LotNo INTEGER PRIMARY KEY, GrowerId INTEGER REFERENCES Grower(GrowerId), Chamber INTEGER, ColourStage INTEGER, Boxes INTEGER, Week INTEGER, PulpTemp REAL, Buyer TEXT);
INSERT INTO Grower VALUES (1,'Finca Sol','Ecuador',4,1),(2,'Rio Verde','Colombia',2,0),(3,'La Palma','Ecuador',7,0);
INSERT INTO Lot VALUES (501,1,3,2,960,14,14.5,'Freshway'),(502,1,4,4,480,15,16.1,'Greenmart'),(503,2,3,2,720,15,15.2,'Freshway');
