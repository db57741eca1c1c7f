CREATE TABLE Ward (WardId INTEGER PRIMARY KEY, WardName TEXT, Storey INTEGER, Beds INTEGER, OccupiedBeds INTEGER, Nurses INTEGER);
CREATE TABLE Inpatient (InpatientId INTEGER PRIMARY KEY, GivenName TEXT, FamilyName TEXT, Age INTEGER, Sex TEXT);
CREATE TABLE Orderly (OrderlyId INTEGER PRIMARY KEY, GivenName TEXT, FamilyName TEXT, Band INTEGER);
CREATE TABLE Move (MoveId INTEGER PRIMARY KEY, InpatientId INTEGER REFERENCES Inpatient(InpatientId), OrderlyId INTEGER REFERENCES Orderly(OrderlyId), FromWard INTEGER REFERENCES Ward(WardId), ToWard INTEGER REFERENCES Ward(WardId), Minutes INTEGER, TargetMinutes INTEGER, Mode TEXT);
INSERT INTO Ward VALUES (1,'Maple',2,24,24,8),(2,'Cedar',4,30,21,9),(3,'Birch',1,12,7,6);
INSERT INTO Inpatient VALUES (1,'Irene','Walsh',82,'F'),(2,'Kofi','Mensah',47,'M'),(3,'Lena','Boyd',65,'F');
INSERT INTO Orderly VALUES (1,'Marco','Silva',2),(2,'Tess','Hardy',3),(3,'Ravi','Dutt',2);
INSERT INTO Move VALUES (1,1,1,1,2,18,15,'trolley'),(2,2,2,3,1,9,15,'wheelchair'),(3,3,1,2,3,25,20,'wheelchair');
