CREATE TABLE Vendor (VendorID INTEGER PRIMARY KEY, Name TEXT, Country TEXT, Approved INTEGER, LeadDays INTEGER);
CREATE TABLE Reagent (ReagentID INTEGER PRIMARY KEY, Name TEXT, Category TEXT, VendorID INTEGER REFERENCES Vendor(VendorID), Flammable INTEGER, BottlesHeld INTEGER, MinLevel INTEGER, BottlePrice REAL);
CREATE TABLE Chemist (ChemistID INTEGER PRIMARY KEY, Name TEXT, Lab TEXT, Grade TEXT, AdvisorID INTEGER REFERENCES Chemist(ChemistID));
CREATE TABLE Withdrawal (WithdrawalID INTEGER PRIMARY KEY, ReagentID INTEGER REFERENCES Reagent(ReagentID), ChemistID INTEGER REFERENCES Chemist(ChemistID), TakenOn DATE, Bottles INTEGER, SpillReport TEXT);
INSERT INTO Vendor VALUES (1,'Rheinchem','Germany',1,5),(2,'Kanto Fine','Japan',1,21),(3,'Budget Labs','India',0,30);
INSERT INTO Reagent VALUES (1,'acetone','solvent',1,1,24,10,18),(2,'nitric acid','acid',2,0,0,4,46),(3,'silver nitrate','salt',3,0,2,3,210);
INSERT INTO Chemist VALUES (1,'Nadia Popov','synthesis','professor',NULL),(2,'Tom Ekwe','synthesis','postdoc',1),(3,'Lin Zhou','catalysis','student',2);
INSERT INTO Withdrawal VALUES (1,1,2,'2024-03-04',4,NULL),(2,2,3,'2024-05-20',1,'SR-7'),(3,3,1,'2023-09-11',1,NULL);
