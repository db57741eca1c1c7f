CREATE TABLE Spaceport (Port_ID INTEGER PRIMARY KEY, Port_Name TEXT, Hemisphere TEXT, Num_Pads INTEGER);
CREATE TABLE Booster (Booster_ID INTEGER PRIMARY KEY, Booster_Name TEXT, Fuel TEXT, Height_M REAL, Thrust_KN INTEGER);
CREATE TABLE Launch (Launch_ID INTEGER PRIMARY KEY, Port_ID INTEGER REFERENCES Spaceport(Port_ID), Booster_ID INTEGER REFERENCES Booster(Booster_ID), Launch_Year INTEGER, Result TEXT, Cost_Millions REAL);
CREATE TABLE Payload (Payload_ID INTEGER PRIMARY KEY, Launch_ID INTEGER REFERENCES Launch(Launch_ID), Payload_Name TEXT, Purpose TEXT, Mass_KG INTEGER);
INSERT INTO Spaceport VALUES (1,'Cape Verity','northern',4),(2,'Tasman Point','southern',1),(3,'Dune Flats','northern',2);
INSERT INTO Booster VALUES (1,'Kestrel','kerosene',48,5200),(2,'Titania','hydrogen',66,9800),(3,'Dart','solid',21,900);
INSERT INTO Launch VALUES (1,1,1,2021,'success',55),(2,2,3,2022,'failure',9),(3,1,2,2022,'success',140);
INSERT INTO Payload VALUES (1,1,'Nimbo 2','weather',1800),(2,3,'Relay A','communications',5400),(3,2,'Speck','science',40);
