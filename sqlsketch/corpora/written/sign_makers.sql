CREATE TABLE Client (Id INTEGER PRIMARY KEY, Name TEXT, Industry TEXT, Town TEXT, CreditLimit REAL, Balance REAL, VatNumber TEXT, HeadOfficeId INTEGER REFERENCES Client(Id));
CREATE TABLE Substrate (Id INTEGER PRIMARY KEY, Name TEXT, Finish TEXT, Weatherproof INTEGER, Sheets INTEGER, SheetCost REAL);
CREATE TABLE Sign (Id INTEGER PRIMARY KEY, Wording TEXT, ClientId INTEGER REFERENCES Client(Id), SubstrateId INTEGER REFERENCES Substrate(Id), Width REAL, Height REAL, Illuminated INTEGER, Price REAL, FittingCharge REAL, InstalledOn DATE);
INSERT INTO Client VALUES (1,'Crumb Group','bakery','Leicester',10000,2400,'GB100',NULL),(2,'Crumb Oadby','bakery','Oadby',1500,1900,NULL,1),(3,'Torque Motors','garage','Leicester',4000,0,'GB277',NULL);
INSERT INTO Substrate VALUES (1,'acrylic','gloss',1,22,64),(2,'foam board','matt',0,0,12),(3,'aluminium','brushed',1,9,88);
INSERT INTO Sign VALUES (1,'Fresh Daily',2,1,4.2,0.8,1,1900,350,'2024-03-11'),(2,'Staff Only',1,2,0.3,0.4,0,25,0,'2023-08-01'),(3,'Tyres Here',3,3,2,3,0,780,900,NULL);
