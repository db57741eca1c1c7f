CREATE TABLE Midwives (MidwifeID INTEGER PRIMARY KEY, MidwifeName TEXT, Band INTEGER, Unit TEXT, HireDate DATE);
CREATE TABLE Mothers (MotherID INTEGER PRIMARY KEY, FirstName TEXT, Surname TEXT, Age INTEGER, Village TEXT, PreviousBirths INTEGER);
CREATE TABLE Babies (BabyID INTEGER PRIMARY KEY, BabyName TEXT, Sex TEXT, BirthDate DATE, WeightGrams INTEGER, GestationWeeks INTEGER, DeliveryMethod TEXT, MotherID INTEGER REFERENCES Mothers(MotherID), MidwifeID INTEGER REFERENCES Midwives(MidwifeID));
INSERT INTO Midwives VALUES (1,'Carol Nash',7,'Labour Ward','2008-09-01'),(2,'Femi Ade',6,'Birth Centre','2019-02-11'),(3,'Jo Sykes',5,'Labour Ward','2023-10-02');
INSERT INTO Mothers VALUES (1,'Laura','Finch',31,'Elmley',1),(2,'Zara','Malik',24,'Norton',0),(3,'Kate','Dowd',41,'Elmley',3);
INSERT INTO Babies VALUES (1,'Oscar','M','2024-03-04',3620,40,'natural',1,1),(2,'Inaya','F','2024-03-19',2310,35,'caesarean',2,1),(3,'Ruby','F','2023-12-25',4100,41,'forceps',3,2);
