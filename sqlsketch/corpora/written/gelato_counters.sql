CREATE TABLE Parlour (ParlourKey INTEGER PRIMARY KEY, ParlourName TEXT, District INTEGER, Revenue REAL, DeliveryRevenueShare REAL, Overheads REAL, Staff INTEGER, OpenedYear INTEGER);
CREATE TABLE Flavour (FlavourKey INTEGER PRIMARY KEY, FlavourName TEXT, Base TEXT, Sugar REAL, AddedSugarLimit REAL, ScoopCost REAL, ScoopPrice REAL);
CREATE TABLE Tub (TubKey INTEGER PRIMARY KEY, ParlourKey INTEGER REFERENCES Parlour(ParlourKey), FlavourKey INTEGER REFERENCES Flavour(FlavourKey), CabinetRow INTEGER, ScoopsHeld INTEGER, ScoopsServed INTEGER, ChurnedOn DATE);
INSERT INTO Parlour VALUES (1,'Dolce Neve',1,310000,0.12,240000,7,1996),(2,'Polo Nord',7,145000,0.3,160000,4,2019),(3,'La Sosta',4,220000,0.05,150000,5,2008);
INSERT INTO Flavour VALUES (1,'pistachio','milk',18,20,1.1,3.2),(2,'lemon','water',26,24,0.4,2.6),(3,'zabaione','egg',21,22,0.8,3);
INSERT INTO Tub VALUES (1,1,1,1,60,60,'2024-07-01'),(2,2,2,2,55,18,'2024-07-03'),(3,3,3,3,50,41,'2024-08-12');
