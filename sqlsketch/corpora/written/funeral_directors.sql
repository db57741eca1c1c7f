CREATE TABLE Arranger (Arr_ID INTEGER PRIMARY KEY, Arr_Name TEXT, Parlour TEXT, Hire_Date DATE, Embalmer TEXT, Senior_ID INTEGER REFERENCES Arranger(Arr_ID));
CREATE TABLE Coffin (Coffin_ID INTEGER PRIMARY KEY, Coffin_Name TEXT, Material TEXT, Biodegradable INTEGER, Cost_Price REAL, Sale_Price REAL, Stock INTEGER);
CREATE TABLE Funeral (Fun_ID INTEGER PRIMARY KEY, Family TEXT, Arr_ID INTEGER REFERENCES Arranger(Arr_ID), Coffin_ID INTEGER REFERENCES Coffin(Coffin_ID), Kind TEXT, Service_Date DATE, Limousines INTEGER, Billed REAL, Received REAL, Prepaid_Plan TEXT);
INSERT INTO Arranger VALUES (1,'Neil Frost','Exeter','1999-04-06','Y',NULL),(2,'Sara Quill','Exeter','2015-10-12','N',1),(3,'Tim Vale','Totnes','2022-03-01','Y',2);
INSERT INTO Coffin VALUES (1,'Windsor','oak',0,520,1250,4),(2,'Meadow','willow',1,310,780,0),(3,'Simple','cardboard',1,90,260,12);
INSERT INTO Funeral VALUES (1,'Abbott',1,1,'burial','2024-02-08',2,5600,5600,'PP-19'),(2,'Baines',2,3,'cremation','2023-11-21',0,2100,0,NULL),(3,'Cole',3,2,'woodland','2024-07-03',1,3900,2000,NULL);
