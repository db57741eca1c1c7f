CREATE TABLE Lanterns (Shape TEXT, Maker TEXT, Cm INTEGER, Candles INTEGER, Carriers INTEGER);
INSERT INTO Lanterns VALUES ('whale','Imogen',340,24,4),('star','Tariq',45,1,1),('owl','Imogen',110,6,2),('star','Beth',60,2,1);
