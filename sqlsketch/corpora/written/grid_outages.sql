CREATE TABLE Substation (SubId INTEGER PRIMARY KEY, SubName TEXT, Area TEXT, VoltageKv INTEGER, Transformers INTEGER, YearEnergised INTEGER);
CREATE TABLE PowerLine (LineId INTEGER PRIMARY KEY, LineCode TEXT, FromSubId INTEGER REFERENCES Substation(SubId), ToSubId INTEGER REFERENCES Substation(SubId), LengthKm REAL, Underground INTEGER);
CREATE TABLE Crew (CrewId INTEGER PRIMARY KEY, Foreman TEXT, Base TEXT, CrewSize INTEGER);
CREATE TABLE Outage (OutageId INTEGER PRIMARY KEY, LineId INTEGER REFERENCES PowerLine(LineId), CrewId INTEGER REFERENCES Crew(CrewId), Cause TEXT, OutageDate DATE, DurationMin INTEGER, HomesAffected INTEGER);
INSERT INTO Substation VALUES (1,'Hawkridge','North',400,6,1968),(2,'Tanyard','Central',132,3,1985),(3,'Seaton','South',33,2,2012);
INSERT INTO PowerLine VALUES (1,'HT1',1,2,64,0),(2,'TS4',2,3,18.5,1),(3,'HS2',1,3,90,0);
INSERT INTO Crew VALUES (1,'Mick Doran','Alnby',6),(2,'Sue Parr','Crofton',4),(3,'Ade Bello','Alnby',5);
INSERT INTO Outage VALUES (1,1,1,'lightning','2024-07-01',95,12000),(2,3,2,'fallen tree','2023-12-09',610,3400),(3,2,1,'digger','2024-03-22',240,800);
