CREATE TABLE Strain (StrainNo INTEGER PRIMARY KEY, StrainName TEXT, Organism TEXT, Engineered TEXT, IsolatedYear INTEGER, VialsFrozen INTEGER, DerivedFromNo INTEGER REFERENCES Strain(StrainNo));
CREATE TABLE Vessel (VesselNo INTEGER PRIMARY KEY, VesselTag TEXT, Suite TEXT, Litres REAL, SingleUse INTEGER, CalibratedOn DATE);
CREATE TABLE Run (RunNo INTEGER PRIMARY KEY, RunCode TEXT, StrainNo INTEGER REFERENCES Strain(StrainNo), VesselNo INTEGER REFERENCES Vessel(VesselNo), Feed TEXT, FeedGrams REAL, ProductGrams REAL, TargetGrams REAL, Hours REAL, Contaminant TEXT);
INSERT INTO Strain VALUES (1,'Y1','yeast','N',1996,40,NULL),(2,'Y7','yeast','Y',2020,0,1),(3,'Y9','yeast','Y',2023,6,2),(4,'AL3','algae','N',2015,12,NULL);
INSERT INTO Vessel VALUES (1,'BR-A','pilot',200,0,'2024-01-10'),(2,'BR-B','bench',5,1,NULL),(3,'BR-C','bench',10,0,'2023-06-02');
INSERT INTO Run VALUES (1,'R41',2,1,'glucose',30000,5200,5000,96,NULL),(2,'R42',3,2,'glycerol',700,0,120,18,'mould'),(3,'R43',4,3,'acetate',900,75,100,140,NULL);
