CREATE TABLE Village (Vil_ID INTEGER PRIMARY KEY, Vil_Name TEXT, District TEXT, Households INTEGER);
CREATE TABLE Paddy (Paddy_ID INTEGER PRIMARY KEY, Vil_ID INTEGER REFERENCES Village(Vil_ID), Farmer TEXT, Hectares REAL, Water_Source TEXT);
CREATE TABLE Strain (Strain_ID INTEGER PRIMARY KEY, Strain_Name TEXT, Grain TEXT, Days_To_Ripen INTEGER);
CREATE TABLE Crop (Crop_ID INTEGER PRIMARY KEY, Paddy_ID INTEGER REFERENCES Paddy(Paddy_ID), Strain_ID INTEGER REFERENCES Strain(Strain_ID), Season TEXT, Year INTEGER, Tonnes REAL);
INSERT INTO Village VALUES (1,'Ban Mai','Upland',120),(2,'Nong Bua','Delta',340),(3,'Khok Sung','Delta',75);
INSERT INTO Paddy VALUES (1,1,'Somchai',2.5,'rain'),(2,2,'Malee',6,'canal'),(3,2,'Anan',1.2,'well');
INSERT INTO Strain VALUES (1,'Jasmine','long',120),(2,'Pearl','short',135),(3,'Swift','long',95);
INSERT INTO Crop VALUES (1,1,1,'wet',2022,7),(2,2,3,'dry',2023,29),(3,2,1,'wet',2023,21);
