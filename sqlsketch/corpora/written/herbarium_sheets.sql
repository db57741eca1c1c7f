CREATE TABLE Taxon (Binomial TEXT PRIMARY KEY, Vernacular TEXT, Fam TEXT, Habit TEXT, Flower_Col TEXT, Is_Toxic INTEGER);
CREATE TABLE Botanist (Abbr TEXT PRIMARY KEY, Botanist_Name TEXT, Natl TEXT, Yr_Born INTEGER, Yr_Died INTEGER);
CREATE TABLE Sheet (Barcode TEXT PRIMARY KEY, Binomial TEXT REFERENCES Taxon(Binomial), Coll_Abbr TEXT REFERENCES Botanist(Abbr), Coll_Yr INTEGER, Coll_Country TEXT, Alt INTEGER, Cabinet TEXT);
CREATE TABLE Sheet_Loan (Loan_No INTEGER PRIMARY KEY, Barcode TEXT REFERENCES Sheet(Barcode), Borrower TEXT, Sent_Dt DATE, Back_Dt DATE, Insured_Val REAL);
INSERT INTO Taxon VALUES ('Digitalis purpurea','foxglove','Plantaginaceae','herb','purple',1),('Rosa canina','dog rose','Rosaceae','shrub','pink',0),('Sorbus aria','whitebeam','Rosaceae','tree','white',0);
INSERT INTO Botanist VALUES ('Hal.','Edith Hale','British',1851,1930),('Mor.','Jules Morel','French',1799,1866),('Var.','Ines Vargas','Chilean',1948,NULL);
INSERT INTO Sheet VALUES ('H001','Rosa canina','Hal.',1889,'Spain',900,'C4'),('H002','Digitalis purpurea','Mor.',1834,'France',350,'A1'),('H003','Digitalis purpurea','Var.',1992,'Chile',1200,'A1');
INSERT INTO Sheet_Loan VALUES (1,'H001','Kew','2022-02-01','2022-09-01',300),(2,'H002','Geneva','2024-04-15',NULL,900),(3,'H001','Geneva','2023-05-03','2023-12-12',300);
