CREATE TABLE Household (HouseholdId INTEGER PRIMARY KEY, FirstName TEXT, Surname TEXT, Ward TEXT, Occupants INTEGER, BuiltYear INTEGER);
CREATE TABLE Assessor (AssessorId INTEGER PRIMARY KEY, FirstName TEXT, Surname TEXT, Firm TEXT);
CREATE TABLE Install (InstallId INTEGER PRIMARY KEY, HouseholdId INTEGER REFERENCES Household(HouseholdId), AssessorId INTEGER REFERENCES Assessor(AssessorId), Material TEXT, Phase INTEGER, Area REAL, BoardedAreaPercent REAL, Cost REAL, Subsidy REAL, KwhBefore INTEGER, KwhAfter INTEGER);
INSERT INTO Household VALUES (1,'Maud','Ellis','Abbey',1,1932),(2,'Nasir','Butt','Castle',5,1968),(3,'Owen','Price','Abbey',3,1995);
INSERT INTO Assessor VALUES (1,'Lisa','Kerr','WarmCo'),(2,'Gus','Tandy','Snug'),(3,'Hana','Novak','WarmCo');
INSERT INTO Install VALUES (1,1,1,'mineral wool',1,42,20,800,800,16000,12500),(2,2,2,'cellulose',2,60,0,1300,500,21000,17800),(3,3,3,'hemp',2,38,50,1500,0,11000,11200);
