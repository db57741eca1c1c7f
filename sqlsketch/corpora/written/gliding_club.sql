CREATE TABLE Gliders (Glider_Id INTEGER PRIMARY KEY, Callsign TEXT, Build TEXT, Seats INTEGER, Year_Built INTEGER, Empty_Kg REAL, Max_Kg REAL, Club_Owned INTEGER, Open_Defect TEXT);
CREATE TABLE Members (Member_Id INTEGER PRIMARY KEY, Member_Name TEXT, Badge TEXT, Membership TEXT, Joined_Year INTEGER, Solo_Date DATE, Outlandings INTEGER, Checked_Out_By INTEGER REFERENCES Members(Member_Id));
CREATE TABLE Launches (Launch_Id INTEGER PRIMARY KEY, Glider_Id INTEGER REFERENCES Gliders(Glider_Id), Member_Id INTEGER REFERENCES Members(Member_Id), Method TEXT, Launch_Date DATE, Km REAL, Hours REAL, Launch_Fee REAL, Soaring_Fee REAL);
INSERT INTO Gliders VALUES (1,'KJ4','composite',2,2004,360,600,1,NULL),(2,'R31','wooden',1,1966,190,300,0,'cracked canopy'),(3,'ZX9','composite',1,2021,280,565,1,NULL);
INSERT INTO Members VALUES (1,'Hilary Dean','diamond','full',1988,'1989-05-14',11,NULL),(2,'Piotr Lis','silver','full',2016,'2017-08-02',0,1),(3,'Evie Shaw','bronze','cadet',2023,NULL,0,2);
INSERT INTO Launches VALUES (1,3,1,'aerotow','2024-06-18',512,5.8,38,120),(2,2,2,'winch','2023-07-09',64,1.6,11,0),(3,1,3,'winch','2024-04-27',0,0.2,6,3);
