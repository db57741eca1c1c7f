CREATE TABLE Volunteer (Vol_ID INTEGER PRIMARY KEY, First_Name TEXT, Last_Name TEXT, Branch TEXT, Phone_Number TEXT, Has_Car TEXT);
CREATE TABLE Walk (Walk_No INTEGER PRIMARY KEY, Ward INTEGER, Estate TEXT, Letterboxes INTEGER, Miles REAL);
CREATE TABLE Log (Log_ID INTEGER PRIMARY KEY, Vol_ID INTEGER REFERENCES Volunteer(Vol_ID), Walk_No INTEGER REFERENCES Walk(Walk_No), Issue INTEGER, Leaflets INTEGER, Delivered_On DATE);
INSERT INTO Volunteer VALUES (1,'Nia','Howell','Eastside','555-0141','Y'),(2,'Greg','Paton','Riverside','555-0177','N'),(3,'Sue','Kaur','Eastside','555-0102','N');
INSERT INTO Walk VALUES (21,4,'Birchwood',260,2.1),(22,4,'Old Town',410,1.6),(35,9,'Birchwood',180,3.4);
INSERT INTO Log VALUES (1,1,21,1,250,'2024-03-09'),(2,1,22,2,400,'2024-04-13'),(3,2,21,2,255,'2024-04-14');
