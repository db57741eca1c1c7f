CREATE TABLE Market (MktId INTEGER PRIMARY KEY, MktName TEXT, District TEXT, Weekday TEXT, Footfall INTEGER);
CREATE TABLE Vendor (VendId INTEGER PRIMARY KEY, TradingName TEXT, Owner TEXT, YearsTrading INTEGER);
CREATE TABLE Pitch (MktId INTEGER REFERENCES Market(MktId), VendId INTEGER REFERENCES Vendor(VendId), Rent REAL, AreaSqm REAL);
CREATE TABLE Snack (SnackId INTEGER PRIMARY KEY, VendId INTEGER REFERENCES Vendor(VendId), SnackName TEXT, Taste TEXT, Price REAL, Vegan TEXT);
INSERT INTO Market VALUES (1,'Lantern Row','Old Town','Friday',8000),(2,'Pier Nights','Docklands','Saturday',15000),(3,'Temple Yard','Old Town','Sunday',4200);
INSERT INTO Vendor VALUES (1,'Bao Down','Mei Lin',12),(2,'Sugar Cart','Ali Reza',3),(3,'Fire Wok','Sam Teo',20);
INSERT INTO Pitch VALUES (1,1,60,9),(2,1,110,12),(2,2,85,6);
INSERT INTO Snack VALUES (1,1,'pork bun','savoury',4,'N'),(2,2,'mochi','sweet',3,'Y'),(3,3,'chilli tofu','spicy',6.5,'Y');
