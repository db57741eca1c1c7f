CREATE TABLE Horses (HorseID INTEGER PRIMARY KEY, HorseName TEXT, Sex TEXT, Colour TEXT, Foaled INTEGER, SireID INTEGER REFERENCES Horses(HorseID), Retired TEXT);
INSERT INTO Horses VALUES (1,'Iron Duke','stallion','bay',2008,NULL,'Y'),(2,'Misty Lane','mare','grey',2017,1,'N'),(3,'Copper Jack','gelding','chestnut',2019,1,'N');
CREATE TABLE Runs (HorseID INTEGER REFERENCES Horses(HorseID), RaceDate DATE, Course TEXT, Jockey TEXT, Furlongs INTEGER, Position INTEGER, Prize INTEGER, PRIMARY KEY (HorseID, RaceDate));
INSERT INTO Runs VALUES (1,'2012-06-20','Ascot','Doyle',12,1,90000),(2,'2022-08-17','York','Quinn',8,3,6500),(3,'2023-05-06','York','Doyle',6,2,12000);
