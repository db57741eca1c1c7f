CREATE TABLE Products (ProdId INTEGER PRIMARY KEY, Flavour TEXT, SizeMl INTEGER, Cost REAL, PackagingCostPct REAL, Price REAL);
CREATE TABLE Operators (OpId INTEGER PRIMARY KEY, Given TEXT, Family TEXT, YearsService INTEGER);
CREATE TABLE Inspectors (InspId INTEGER PRIMARY KEY, Given TEXT, Family TEXT, Agency TEXT);
CREATE TABLE Runs (RunId INTEGER PRIMARY KEY, ProdId INTEGER REFERENCES Products(ProdId), OpId INTEGER REFERENCES Operators(OpId), InspId INTEGER REFERENCES Inspectors(InspId), Shift INTEGER, Planned INTEGER, Filled INTEGER, Rejected INTEGER, Hours REAL);
INSERT INTO Products VALUES (1,'orange',1000,0.9,18,2.1),(2,'beetroot',250,0.7,35,1.6),(3,'pear',500,0.6,24,1.2);
INSERT INTO Operators VALUES (1,'Ivan','Petrov',12),(2,'Joy','Adeyemi',3),(3,'Karl','Moss',7);
INSERT INTO Inspectors VALUES (1,'Helen','Roth','SafeSip'),(2,'Amir','Saleh','Veritest'),(3,'Bea','Long','SafeSip');
INSERT INTO Runs VALUES (1,1,1,1,1,8000,8200,60,6),(2,2,2,2,3,3000,2600,140,4),(3,3,3,1,2,5000,5000,25,5);
