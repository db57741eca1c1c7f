CREATE TABLE Style (Style_No INTEGER PRIMARY KEY, Style_Name TEXT, Brand TEXT, Dept TEXT, Ticket_Price REAL, Clearance TEXT);
CREATE TABLE Sale (Sale_No INTEGER PRIMARY KEY, Style_No INTEGER REFERENCES Style(Style_No), Buyer TEXT, Size TEXT, Units INTEGER, Line_Total REAL, Sold_Date DATE, Online INTEGER);
CREATE TABLE Refund (Refund_No INTEGER PRIMARY KEY, Sale_No INTEGER REFERENCES Sale(Sale_No), Reason TEXT, Refund_Amt REAL, Refund_Date DATE, Restocked INTEGER);
INSERT INTO Style VALUES (1,'Rain Jacket','Fellside','outerwear',120,'N'),(2,'Slim Jeans','Indigo Co','denim',65,'Y'),(3,'Wool Scarf','Fellside','accessories',30,'N');
INSERT INTO Sale VALUES (1,1,'Pia Novak','XL',1,120,'2024-10-12',1),(2,2,'Dan Cole','XS',2,104,'2024-01-06',0),(3,3,'Pia Novak',NULL,3,90,'2023-12-18',1);
INSERT INTO Refund VALUES (1,1,'too small',120,'2024-10-20',1),(2,2,'faulty',52,'2024-01-15',0),(3,3,NULL,30,'2024-01-03',1);
