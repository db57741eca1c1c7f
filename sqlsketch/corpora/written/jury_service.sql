CREATE TABLE Courtroom (RoomId INTEGER PRIMARY KEY, RoomName TEXT, Floor INTEGER, Seats INTEGER, WheelchairSeatsAvailable INTEGER);
CREATE TABLE Usher (UsherId INTEGER PRIMARY KEY, GivenName TEXT, Surname TEXT, StartedYear INTEGER);
CREATE TABLE Trial (TrialId INTEGER PRIMARY KEY, Offence TEXT, RoomId INTEGER REFERENCES Courtroom(RoomId), UsherId INTEGER REFERENCES Usher(UsherId), ListedDays INTEGER, SatDays INTEGER, VotesGuilty INTEGER, VotesNotGuilty INTEGER);
CREATE TABLE Juror (JurorId INTEGER PRIMARY KEY, GivenName TEXT, Surname TEXT, Age INTEGER, Occupation TEXT, TrialId INTEGER REFERENCES Trial(TrialId), SummonsNo INTEGER, Claimed REAL, Reimbursed REAL);
INSERT INTO Courtroom VALUES (1,'Assize Hall',1,90,4),(2,'Oak Room',3,40,2),(3,'Annexe',2,25,0);
INSERT INTO Usher VALUES (1,'Mabel','Drew',1999),(2,'Ned','Earl',2014),(3,'Opal','Finn',2021);
INSERT INTO Trial VALUES (1,'fraud',1,1,15,22,11,1),(2,'burglary',2,2,4,3,2,10),(3,'arson',3,3,6,6,6,6);
INSERT INTO Juror VALUES (1,'Pat','Gale',58,'nurse',1,2,840,700),(2,'Quentin','Hart',23,'barista',2,1,120,120),(3,'Ria','Iyer',70,'retired',3,3,95,60);
