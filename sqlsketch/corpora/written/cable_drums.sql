CREATE TABLE Cable_Type (Type_Code INTEGER PRIMARY KEY, Descr TEXT, Cores INTEGER, Volt_Class INTEGER, Metal TEXT, Price_Per_M REAL);
CREATE TABLE Drum (Drum_No INTEGER PRIMARY KEY, Type_Code INTEGER REFERENCES Cable_Type(Type_Code), Aisle INTEGER, Batch INTEGER, Metres INTEGER, Maker TEXT);
CREATE TABLE Cut (Cut_ID INTEGER PRIMARY KEY, Drum_No INTEGER REFERENCES Drum(Drum_No), Job_No INTEGER, Pieces INTEGER, Fitter TEXT, Cut_Date DATE);
INSERT INTO Cable_Type VALUES (10,'armoured mains',4,2,'copper',9.4),(20,'flex',3,1,'copper',1.1),(30,'overhead',1,3,'aluminium',3.6);
INSERT INTO Drum VALUES (71,10,2,5501,400,'Voltex'),(72,10,3,5502,250,'Voltex'),(73,20,2,8810,1000,'Corda');
INSERT INTO Cut VALUES (1,71,3301,4,'Lee','2024-01-15'),(2,73,3301,12,'Priya','2024-01-16'),(3,71,3340,2,'Lee','2024-02-20');
