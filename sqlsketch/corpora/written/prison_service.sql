CREATE TABLE Prisons (prisonID INTEGER PRIMARY KEY, prisonName TEXT, securityLevel TEXT, capacity INTEGER, numGuards INTEGER, yearBuilt INTEGER, governor TEXT);
CREATE TABLE Inmates (inmateID INTEGER PRIMARY KEY, firstName TEXT, lastName TEXT, age INTEGER, offence TEXT, sentenceMonths INTEGER, releaseDate DATE, prisonID INTEGER REFERENCES Prisons(prisonID));
CREATE TABLE Programmes (programmeID INTEGER PRIMARY KEY, programmeName TEXT, provider TEXT, weeks INTEGER);
CREATE TABLE Participation (inmateID INTEGER REFERENCES Inmates(inmateID), programmeID INTEGER REFERENCES Programmes(programmeID), completed TEXT, PRIMARY KEY (inmateID, programmeID));
INSERT INTO Prisons VALUES (1,'Blackmoor','maximum',620,310,1887,'Anne Rook'),(2,'Fenwick','medium',900,240,1974,'Paul Idris'),(3,'Larkfield','minimum',250,45,2005,'Gwen Hale');
INSERT INTO Inmates VALUES (1,'Dean','Cotter',29,'burglary',36,'2026-04-01',2),(2,'Victor','Lane',54,'fraud',60,'2027-09-12',3),(3,'Ray','Mullen',41,'arson',120,'2031-01-30',1);
INSERT INTO Programmes VALUES (1,'Carpentry','Skills First',16),(2,'Literacy','Open Door',24),(3,'Anger Management','Open Door',8);
INSERT INTO Participation VALUES (1,1,'Y'),(1,2,'N'),(3,3,'Y');
