CREATE TABLE Mach (Mach_ID INTEGER PRIMARY KEY, Mach_Name TEXT, Tonnage INTEGER, Hall TEXT, OEE_Pct REAL, Has_Robot INTEGER);
CREATE TABLE Component (Comp_ID INTEGER PRIMARY KEY, Comp_Name TEXT, Resin TEXT, Weight_g REAL, Cycle_Sec REAL, Piece_Price REAL, Customer TEXT);
CREATE TABLE Prod_Run (Run_ID INTEGER PRIMARY KEY, Mach_ID INTEGER REFERENCES Mach(Mach_ID), Comp_ID INTEGER REFERENCES Component(Comp_ID), Run_Dt DATE, Plan_Qty INTEGER, Good_Qty INTEGER, Scrap_Qty INTEGER, QC_Signoff TEXT);
CREATE TABLE Stoppage (Stop_ID INTEGER PRIMARY KEY, Mach_ID INTEGER REFERENCES Mach(Mach_ID), Reason TEXT, Stop_Dt DATE, Mins INTEGER, Planned INTEGER);
INSERT INTO Mach VALUES (1,'Arburg 1',100,'East',82,1),(2,'Engel 2',350,'West',64,0),(3,'Husky 3',500,'West',77,1);
INSERT INTO Component VALUES (1,'bottle cap','HDPE',2.5,6,0.02,'Aquafill'),(2,'bumper clip','nylon',9,18,0.11,'Motorix'),(3,'crate','polypropylene',1400,42,3.8,'Farmpak');
INSERT INTO Prod_Run VALUES (1,1,1,'2024-03-04',50000,51200,400,'Ines'),(2,2,2,'2024-03-05',12000,9800,1600,NULL),(3,3,3,'2024-03-05',1500,1500,22,'Karl');
INSERT INTO Stoppage VALUES (1,2,'heater fault','2024-03-05',190,0),(2,1,'tool change','2024-03-06',45,1),(3,3,'no material','2024-02-27',70,0);
