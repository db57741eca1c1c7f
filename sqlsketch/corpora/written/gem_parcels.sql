CREATE TABLE Dealer (DealerId INTEGER PRIMARY KEY, Name TEXT, Bourse TEXT, Established INTEGER);
CREATE TABLE Parcel (ParcelId INTEGER PRIMARY KEY, Stone TEXT, Source TEXT, Carats REAL, LargestStoneCarats REAL, Pieces INTEGER, Quality INTEGER);
CREATE TABLE Sale (SaleId INTEGER PRIMARY KEY, ParcelId INTEGER REFERENCES Parcel(ParcelId), VendorId INTEGER REFERENCES Dealer(DealerId), PurchaserId INTEGER REFERENCES Dealer(DealerId), Asking REAL, Agreed REAL, Duty REAL, SoldOn DATE);
INSERT INTO Dealer VALUES (1,'Lumen Gems','Antwerp',1964),(2,'Ratna House','Jaipur',1988),(3,'Siam Facets','Bangkok',2006);
INSERT INTO Parcel VALUES (1,'ruby','Mozambique',84,4.2,60,1),(2,'emerald','Zambia',150,9,75,2),(3,'spinel','Tanzania',36,3.1,20,3);
INSERT INTO Sale VALUES (1,1,3,1,90000,82000,2400,'2023-06-12'),(2,2,2,1,60000,63000,1800,'2024-02-08'),(3,3,3,2,12000,12000,500,'2024-09-01');
