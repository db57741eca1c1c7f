CREATE TABLE Owners (OwnerID INTEGER PRIMARY KEY, Forename TEXT, Surname TEXT, Village TEXT);
CREATE TABLE Restorers (RestorerID INTEGER PRIMARY KEY, Forename TEXT, Surname TEXT, Craft TEXT, HourlyRate REAL);
CREATE TABLE Pieces (PieceID INTEGER PRIMARY KEY, Description TEXT, Wood TEXT, YearMade INTEGER, ValueBefore REAL, ValueAfter REAL, OwnerID INTEGER REFERENCES Owners(OwnerID));
CREATE TABLE Repairs (RepairID INTEGER PRIMARY KEY, PieceID INTEGER REFERENCES Pieces(PieceID), RestorerID INTEGER REFERENCES Restorers(RestorerID), Hours REAL, QuotedHours REAL, Cost REAL, MaterialCostShare REAL, Billed REAL);
INSERT INTO Owners VALUES (1,'Edith','Crane','Lavenham'),(2,'Hugo','Marsh','Kersey'),(3,'Priya','Nair','Clare');
INSERT INTO Restorers VALUES (1,'Tom','Adler','veneer',42),(2,'Greta','Lind','gilding',55),(3,'Joe','Pike','caning',30);
INSERT INTO Pieces VALUES (1,'bureau','walnut',1780,900,2400,1),(2,'rocking chair','beech',1910,80,260,2),(3,'dresser','oak',1850,600,1100,3);
INSERT INTO Repairs VALUES (1,1,1,22,18,700,0.3,1050),(2,2,3,6,6,150,0.2,140),(3,3,2,10,14,420,0.4,640);
