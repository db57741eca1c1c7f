CREATE TABLE Coins ("Coin" TEXT, "Country" TEXT, "Year Minted" INTEGER, "Metal" TEXT, "Weight (g)" REAL, "Purity %" REAL, "Condition" TEXT, "Est. Value ($)" REAL);
INSERT INTO Coins VALUES ('sovereign','Britain',1911,'gold',7.98,91.7,'fine',620),('thaler','Austria',1780,'silver',28,83.3,'mint',45),('kopek','Russia',1899,'copper',3.2,NULL,'worn',4);
