CREATE TABLE Bays (BayID INTEGER PRIMARY KEY, Species TEXT, RowNo INTEGER, Volume REAL, ReservedVolumeM3 REAL, WetKg REAL, DryKg REAL, FelledYear INTEGER);
CREATE TABLE Householders (HouseholderID INTEGER PRIMARY KEY, GivenName TEXT, LastName TEXT, Hamlet TEXT, MilesAway REAL);
CREATE TABLE Loads (LoadID INTEGER PRIMARY KEY, BayID INTEGER REFERENCES Bays(BayID), HouseholderID INTEGER REFERENCES Householders(HouseholderID), Sacks INTEGER, SackPrice REAL, Invoiced REAL, Received REAL, OrderedOn DATE, TippedOn DATE);
INSERT INTO Bays VALUES (1,'ash',1,40,12,30000,21000,2021),(2,'birch',2,25,25,19000,12500,2022),(3,'larch',5,60,8,41000,29000,2023);
INSERT INTO Householders VALUES (1,'Alec','Dove','Thorpe',4),(2,'Brenda','Eyre','Nether End',11),(3,'Chas','Fenn','Thorpe',5);
INSERT INTO Loads VALUES (1,1,1,20,7,140,140,'2024-10-01','2024-10-04'),(2,2,2,35,6.5,245,100,'2024-10-28','2024-11-02'),(3,3,3,10,5,50,0,'2024-12-09','2024-12-09');
