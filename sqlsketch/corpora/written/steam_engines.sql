CREATE TABLE Locomotives (LocoName TEXT, Builder TEXT, YearBuilt INTEGER, Livery TEXT, Tons REAL, MaxMph INTEGER, Railway TEXT, InSteam TEXT);
INSERT INTO Locomotives VALUES ('Lady Margaret','Swindon',1928,'green',79,85,'Vale Line','yes'),('Puffin','Hunslet',1899,'maroon',7,18,'Slate Tramway','yes'),('Black Knight','Crewe',1945,'black',72,75,'Vale Line','no');
