CREATE TABLE Grower (Grower_Id INTEGER PRIMARY KEY, Farm TEXT, District TEXT, Acres REAL, Organic TEXT, Audit_Date DATE);
CREATE TABLE Lot (Lot_Id INTEGER PRIMARY KEY, Grower_Id INTEGER REFERENCES Grower(Grower_Id), Variety TEXT, Received DATE, Bins INTEGER, Reject_Pct REAL, Cold_Room INTEGER);
CREATE TABLE Buyer (Buyer_Id INTEGER PRIMARY KEY, Buyer_Name TEXT, Channel TEXT, Terms_Days INTEGER);
CREATE TABLE Sale (Sale_Id INTEGER PRIMARY KEY, Lot_Id INTEGER REFERENCES Lot(Lot_Id), Buyer_Id INTEGER REFERENCES Buyer(Buyer_Id), Cartons INTEGER, Carton_Price REAL, Ordered DATE, Shipped DATE);
INSERT INTO Grower VALUES (1,'Sunny Slope','Yakima',120,'N','2024-03-01'),(2,'Twin Pines','Chelan',45,'Y',NULL),(3,'Red Gate','Wenatchee',210,'N','2023-05-17');
INSERT INTO Lot VALUES (1,1,'Gala','2024-09-02',180,6.5,1),(2,2,'Fuji','2024-10-10',75,14,4),(3,3,'Honeycrisp','2024-09-20',260,21,2);
INSERT INTO Buyer VALUES (1,'FreshCo','supermarket',45),(2,'Pacific Fruit','export',60),(3,'Press House','juice',14);
INSERT INTO Sale VALUES (1,1,1,900,28,'2024-10-01','2024-10-03'),(2,2,2,1600,34,'2024-11-12',NULL),(3,3,3,400,9,'2024-10-15','2024-10-16');
