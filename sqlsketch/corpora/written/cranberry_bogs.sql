CREATE TABLE Bog (Bog_No INTEGER PRIMARY KEY, Bog_Name TEXT, Variety TEXT, Acres REAL, Pump_Station INTEGER, Sprinklers INTEGER, Planted INTEGER);
CREATE TABLE Export_Data (Load_No INTEGER PRIMARY KEY, Bog_No INTEGER REFERENCES Bog(Bog_No), Crop_Year INTEGER, Truck INTEGER, Barrels INTEGER, Method TEXT, Rot_Pct REAL);
INSERT INTO Bog VALUES (1,'Long Marsh','Stevens',12.5,1,140,1994),(2,'Heron','Early Black',6,1,70,1951),(3,'Sandpit','Stevens',9,2,96,2010);
INSERT INTO Export_Data VALUES (301,1,2022,8,420,'wet',3.1),(302,1,2023,11,460,'wet',2.2),(303,2,2023,8,130,'dry',6.5);
