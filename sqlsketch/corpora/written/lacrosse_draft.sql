CREATE TABLE Franchise (FranchiseID INTEGER PRIMARY KEY, Nickname TEXT, Conference TEXT, SalaryCap REAL, Payroll REAL, Wins INTEGER, Losses INTEGER);
CREATE TABLE Scout (ScoutID INTEGER PRIMARY KEY, FirstName TEXT, LastName TEXT, Region TEXT);
CREATE TABLE Prospect (ProspectID INTEGER PRIMARY KEY, FirstName TEXT, LastName TEXT, Position TEXT, DraftYear INTEGER, Round INTEGER, Salary REAL, Bonus REAL, FranchiseID INTEGER REFERENCES Franchise(FranchiseID), ScoutID INTEGER REFERENCES Scout(ScoutID));
INSERT INTO Franchise VALUES (1,'Otters','East',900000,870000,11,5),(2,'Bison','West',900000,925000,7,9),(3,'Herons','East',850000,700000,8,8);
INSERT INTO Scout VALUES (1,'Walt','Greer','Ontario'),(2,'June','Park','Maryland'),(3,'Ray','Soto','Colorado');
INSERT INTO Prospect VALUES (1,'Cody','Hill','attack',2021,1,48000,9000,1,1),(2,'Miles','Ward','goalie',2019,5,26000,0,2,2),(3,'Evan','Frost','midfield',2023,3,31000,2500,1,3);
