CREATE TABLE Pupils (PupilID INTEGER PRIMARY KEY, First_Name TEXT, Last_Name TEXT, Grade INTEGER, Interest TEXT);
CREATE TABLE Employers (EmployerID INTEGER PRIMARY KEY, Employer TEXT, Industry TEXT, Places_Offered INTEGER, Places_Filled INTEGER);
CREATE TABLE Mentors (MentorID INTEGER PRIMARY KEY, First_Name TEXT, Last_Name TEXT, Job_Title TEXT, EmployerID INTEGER REFERENCES Employers(EmployerID), Joined INTEGER);
CREATE TABLE Placements (PlacementID INTEGER PRIMARY KEY, PupilID INTEGER REFERENCES Pupils(PupilID), MentorID INTEGER REFERENCES Mentors(MentorID), Choice INTEGER, Days INTEGER, Sick_Days_Reported INTEGER, Daily_Allowance REAL, Begins DATE, Ends DATE);
INSERT INTO Pupils VALUES (1,'Amy','Chu',10,'engineering'),(2,'Jamal','Reid',11,'media'),(3,'Zoe','Platt',9,'law');
INSERT INTO Employers VALUES (1,'Gearbox Ltd','engineering',6,6),(2,'Radio Vale','media',4,1),(3,'Green Acres','farming',3,2);
INSERT INTO Mentors VALUES (1,'Paul','Dietz','machinist',1,1999),(2,'Rita','Gomez','producer',2,2012),(3,'Seth','Lyle','agronomist',3,2020);
INSERT INTO Placements VALUES (1,1,1,1,10,1,12,'2024-06-24','2024-07-05'),(2,2,2,1,5,0,15,'2024-03-04','2024-03-08'),(3,3,3,3,4,2,10,'2023-10-02','2023-10-05');
