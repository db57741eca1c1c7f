CREATE TABLE Quilts (Pattern TEXT, Sewer TEXT, Patches INTEGER, Yr INTEGER, GivenTo TEXT);
INSERT INTO Quilts VALUES ('Log Cabin','Nan',480,1974,NULL),('Flying Geese','Ruth',256,2009,'Theo'),('Bear Paw','Nan',320,1988,'Ruth'),('Pinwheel','Theo',64,2023,NULL);
