CREATE TABLE Artists (Artist_ID INTEGER PRIMARY KEY, Artist_Name TEXT, Style TEXT, Is_Guest INTEGER, Start_Year INTEGER, Master_ID INTEGER REFERENCES Artists(Artist_ID));
CREATE TABLE Clients (Client_ID INTEGER PRIMARY KEY, Client_Name TEXT, City TEXT, Age INTEGER, Phone TEXT, Allergy TEXT);
CREATE TABLE Sittings (Sitting_ID INTEGER PRIMARY KEY, Artist_ID INTEGER REFERENCES Artists(Artist_ID), Client_ID INTEGER REFERENCES Clients(Client_ID), Placement TEXT, Sat_On DATE, Hours REAL, Price REAL, Deposit REAL, Tip REAL, In_Colour INTEGER);
INSERT INTO Artists VALUES (1,'Kenji Mori','japanese',0,2005,NULL),(2,'Lola Vance','fineline',0,2017,1),(3,'Bram Smit','blackwork',1,2021,2);
INSERT INTO Clients VALUES (1,'Tess Hardy','Brighton',27,'555-0141',NULL),(2,'Owen Marsh','Hove',44,NULL,'latex'),(3,'Ida Berg','London',19,'555-0177',NULL);
INSERT INTO Sittings VALUES (1,1,2,'back','2024-04-02',6,720,150,60,1),(2,2,1,'forearm','2023-10-13',2,220,0,0,0),(3,3,3,'ankle','2024-08-30',1,90,90,10,0);
