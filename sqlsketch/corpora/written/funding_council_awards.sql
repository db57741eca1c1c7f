CREATE TABLE University (Uni_ID INTEGER PRIMARY KEY, Uni_Name TEXT, Location TEXT, Founded INTEGER, Endowment REAL, National_Rank INTEGER);
CREATE TABLE Researcher (Res_ID INTEGER PRIMARY KEY, First_Name TEXT, Last_Name TEXT, Job_Title TEXT, Discipline TEXT, H_Index INTEGER, Uni_ID INTEGER REFERENCES University(Uni_ID));
CREATE TABLE Funder (Funder_ID INTEGER PRIMARY KEY, Funder_Name TEXT, Funder_Type TEXT);
CREATE TABLE Award (Award_ID INTEGER PRIMARY KEY, Project_Title TEXT, Res_ID INTEGER REFERENCES Researcher(Res_ID), Funder_ID INTEGER REFERENCES Funder(Funder_ID), Amount REAL, Start_Date DATE, Duration_Months INTEGER);
INSERT INTO University VALUES (1,'Aldermoor','Bristol',1876,410,6),(2,'Kestrel Tech','Derby',1965,38,24),(3,'St Ronan','Perth',1512,920,2);
INSERT INTO Researcher VALUES (1,'Nina','Kapoor','Professor','Chemistry',48,1),(2,'Luis','Ferrer','Lecturer','Robotics',14,2),(3,'Greta','Holm','Fellow','Ecology',21,3);
INSERT INTO Funder VALUES (1,'Science Council','government'),(2,'Marlowe Foundation','charity'),(3,'Axion Labs','industry');
INSERT INTO Award VALUES (1,'Greener Catalysts',1,1,1250000,'2022-10-01',48),(2,'Soft Grippers',2,3,180000,'2024-01-15',18),(3,'Urban Pollinators',3,2,340000,'2023-04-01',36);
