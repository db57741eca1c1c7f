CREATE TABLE Villa (VillaKey INTEGER PRIMARY KEY, Villa TEXT, ModernName TEXT, Province TEXT, Rooms INTEGER, Century INTEGER);
CREATE TABLE Room (RoomKey INTEGER PRIMARY KEY, VillaKey INTEGER REFERENCES Villa(VillaKey), Room TEXT, RoomUse TEXT, FloorArea REAL);
CREATE TABLE Mosaic (MosaicKey INTEGER PRIMARY KEY, MosaicTitle TEXT, RoomKey INTEGER REFERENCES Room(RoomKey), Century INTEGER, MosaicArea REAL, TileTotal INTEGER, Subject TEXT);
CREATE TABLE MosaicTile (TileKey INTEGER PRIMARY KEY, MosaicKey INTEGER REFERENCES Mosaic(MosaicKey), Material TEXT, TileColour TEXT, TileSize INTEGER, Tiles INTEGER, SourceProvince TEXT);
INSERT INTO Villa VALUES (1,'Villa Aurelia','Chedbury','Britannia',32,2),(2,'Villa Marina','Sidi Amar','Africa',18,3),(3,'Villa Rustica','Weiler','Germania',9,1);
INSERT INTO Room VALUES (1,1,'A4','dining',48),(2,1,'B1','bath',20),(3,2,'C2','dining',60);
INSERT INTO Mosaic VALUES (1,'Four Seasons',1,4,30,410000,'myth'),(2,'Dolphins',2,3,12,150000,'marine'),(3,'Boar Chase',3,3,44,800000,'hunting');
INSERT INTO MosaicTile VALUES (1,1,'marble','white',10,220000,'Africa'),(2,1,'glass','blue',6,9000,'Syria'),(3,2,'brick','red',12,40000,'Britannia');
