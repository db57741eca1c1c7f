CREATE TABLE Callers (CallerId INTEGER PRIMARY KEY, Name TEXT, Town TEXT, YearJoined INTEGER, Age INTEGER);
CREATE TABLE List (MemberNo INTEGER PRIMARY KEY, Name TEXT, Town TEXT, YearJoined INTEGER, Age INTEGER);
CREATE TABLE Wins (WinId INTEGER PRIMARY KEY, MemberNo INTEGER REFERENCES List(MemberNo), CallerId INTEGER REFERENCES Callers(CallerId), TableNo INTEGER, Session INTEGER, Calls INTEGER, Prize REAL, Pattern TEXT);
INSERT INTO Callers VALUES (1,'Vic Lane','Rhyl',2009,57),(2,'Jo Platt','Mold',2019,33),(3,'Ed Snow','Rhyl',2021,28);
INSERT INTO List VALUES (100,'Maud Ellis','Rhyl',1998,79),(101,'Pat Gow','Flint',2015,66),(102,'Sid Bevan','Rhyl',2015,71);
INSERT INTO Wins VALUES (1,100,1,12,1,44,150,'full house'),(2,101,1,5,2,19,20,'line'),(3,100,2,12,2,23,25,'corners');
