CREATE TABLE Berth (BerthKey INTEGER PRIMARY KEY, BerthCode TEXT, Pontoon TEXT, MaxLength REAL, Depth REAL, PowerOn INTEGER, RatePerMetre REAL);
CREATE TABLE Boat (BoatKey INTEGER PRIMARY KEY, BoatName TEXT, Hull TEXT, BoatType TEXT, Length REAL, Draught REAL, Launched INTEGER, Insurer TEXT, BerthKey INTEGER REFERENCES Berth(BerthKey), TenderToKey INTEGER REFERENCES Boat(BoatKey));
CREATE TABLE MeterBill (BillKey INTEGER PRIMARY KEY, BoatKey INTEGER REFERENCES Boat(BoatKey), BillDate DATE, OpenKwh INTEGER, CloseKwh INTEGER, Amount REAL, LateFee REAL, Paid TEXT);
INSERT INTO Berth VALUES (1,'E1','east',14,3,1,310),(2,'W6','west',9,1.5,0,240),(3,'E2','east',6,1.2,0,180);
INSERT INTO Boat VALUES (1,'Halcyon','wooden','yacht',13.2,2.1,1968,'Mariner Mutual',1,NULL),(2,'Grebe','steel','cruiser',9.6,1.1,2020,NULL,2,NULL),(3,'Pip','fibreglass','dinghy',3,0.3,2015,NULL,3,1);
INSERT INTO MeterBill VALUES (1,1,'2024-03-31',8200,8950,225,0,'Y'),(2,2,'2023-12-31',410,410,15,10,'N'),(3,1,'2023-12-31',7300,8200,270,25,'Y');
