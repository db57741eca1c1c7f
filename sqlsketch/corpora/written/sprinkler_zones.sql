CREATE TABLE Parks (ParkID INTEGER PRIMARY KEY, Park TEXT, HeadGardener TEXT, ClimateZone TEXT, ZoneCount INTEGER);
CREATE TABLE Zones (ZoneID INTEGER PRIMARY KEY, Zone TEXT, ZoneName TEXT, ParkID INTEGER REFERENCES Parks(ParkID), ZoneType TEXT, Heads INTEGER, TotalFlow REAL);
CREATE TABLE Heads (HeadID INTEGER PRIMARY KEY, ZoneID INTEGER REFERENCES Zones(ZoneID), HeadType TEXT, Brand TEXT, Flow REAL, Radius REAL, Leaking TEXT);
CREATE TABLE ZoneCycles (CycleID INTEGER PRIMARY KEY, ZoneID INTEGER REFERENCES Zones(ZoneID), Weekday TEXT, StartHour INTEGER, Minutes INTEGER, Gardener TEXT);
INSERT INTO Parks VALUES (1,'Victoria','Rosa Diaz','temperate',9),(2,'Mesa','Hal Young','arid',14),(3,'Pier','Kim Oduya','coastal',3);
INSERT INTO Zones VALUES (1,'Z1','Rose Walk',1,'bed',24,96),(2,'Z2','Great Lawn',1,'turf',60,540),(3,'Z8','Cactus Bank',2,'bed',10,12);
INSERT INTO Heads VALUES (1,1,'drip','Aqualux',1.5,0.3,'N'),(2,2,'rotor','Torrent',11,14,'Y'),(3,1,'spray','Torrent',5,4,'N');
INSERT INTO ZoneCycles VALUES (1,1,'Monday',5,20,'Rosa Diaz'),(2,2,'Monday',4,45,'Ed Small'),(3,1,'Friday',5,15,'Ed Small');
