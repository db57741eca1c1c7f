CREATE TABLE Jumper (JumperId INTEGER PRIMARY KEY, FirstName TEXT, LastName TEXT, Licence TEXT, Gender TEXT, WeightLb REAL, Insured TEXT, CoachId INTEGER REFERENCES Jumper(JumperId));
CREATE TABLE Canopy (CanopyId INTEGER PRIMARY KEY, Model TEXT, Maker TEXT, AreaSqFt REAL, YearMade INTEGER, Patches INTEGER, Airworthy INTEGER);
CREATE TABLE Jump (JumpId INTEGER PRIMARY KEY, JumperId INTEGER REFERENCES Jumper(JumperId), CanopyId INTEGER REFERENCES Canopy(CanopyId), Discipline TEXT, JumpDate DATE, ExitFt INTEGER, DeployFt INTEGER, Malfunction TEXT);
INSERT INTO Jumper VALUES (1,'Freya','Holt','expert','F',135,'Y',NULL),(2,'Marco','Bassi','intermediate','M',185,'Y',1),(3,'Dev','Shah','novice','M',160,'N',2);
INSERT INTO Canopy VALUES (1,'Swift','Aerion',120,2021,0,1),(2,'Drifter','Paratek',230,2012,3,0),(3,'Kestrel','Aerion',170,2018,1,1);
INSERT INTO Jump VALUES (1,1,1,'wingsuit','2024-06-01',15000,4000,NULL),(2,2,3,'freefly','2024-06-02',13000,3500,'line twist'),(3,3,2,'accuracy','2023-08-14',5000,4500,NULL);
