CREATE TABLE Variety (VarietyID INTEGER PRIMARY KEY, VarietyName TEXT, Crop TEXT, Breeder TEXT, ReleaseYear INTEGER, DaysToMaturity INTEGER);
CREATE TABLE Site (SiteID INTEGER PRIMARY KEY, SiteName TEXT, Soil TEXT, Altitude INTEGER, RainfallMm INTEGER);
CREATE TABLE Plot (PlotID INTEGER PRIMARY KEY, VarietyID INTEGER REFERENCES Variety(VarietyID), SiteID INTEGER REFERENCES Site(SiteID), SowingDate DATE, HarvestDate DATE, Irrigated TEXT, NitrogenKg REAL, Yield REAL);
INSERT INTO Variety VALUES (1,'Skylark','wheat','Agrigen',2016,290),(2,'Laurel','barley','Northseed',2020,150),(3,'Mascot','oats','Agrigen',2009,165);
INSERT INTO Site VALUES (1,'Fen Farm','peat',3,560),(2,'Wold Top','chalk',180,720),(3,'Redlands','clay',75,940);
INSERT INTO Plot VALUES (1,1,1,'2022-10-05','2023-08-02','N',200,10.4),(2,2,2,'2023-03-20','2023-08-18','Y',120,7.1),(3,3,3,'2024-03-28',NULL,'N',90,NULL);
