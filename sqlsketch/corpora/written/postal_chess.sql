CREATE TABLE Player (Id INTEGER PRIMARY KEY, Name TEXT, Elo INTEGER, Federation TEXT, Title TEXT);
INSERT INTO Player VALUES (1,'Vera Ilic',2410,'Serbia','master'),(2,'Hugo Brandt',2150,'Germany',NULL),(3,'Anand Rao',2560,'India','grandmaster');
CREATE TABLE Game (Id INTEGER PRIMARY KEY, WhiteId INTEGER REFERENCES Player(Id), BlackId INTEGER REFERENCES Player(Id), Opening TEXT, Moves INTEGER, Ending TEXT, Started DATE, Finished DATE);
INSERT INTO Game VALUES (1,1,2,'Sicilian',41,'resignation','2022-01-10','2023-03-02'),(2,3,1,'Catalan',77,'draw','2023-05-01','2024-06-11'),(3,2,3,'Sicilian',19,NULL,'2024-02-02',NULL);
