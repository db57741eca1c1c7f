CREATE TABLE Teams (Team_ID INTEGER PRIMARY KEY, Team_Name TEXT, Site TEXT, Min_Cover INTEGER);
CREATE TABLE People (Person_ID INTEGER PRIMARY KEY, Forename TEXT, Surname TEXT, Team_ID INTEGER REFERENCES Teams(Team_ID), Allowance INTEGER, Days_Left INTEGER, Hired DATE, Contractor TEXT);
CREATE TABLE Absences (Abs_ID INTEGER PRIMARY KEY, Person_ID INTEGER REFERENCES People(Person_ID), Abs_Type TEXT, From_Date DATE, To_Date DATE, Num_Days INTEGER, Approved TEXT, Note TEXT);
INSERT INTO Teams VALUES (1,'Payroll','Cardiff',2),(2,'Design','Bath',1),(3,'Logistics','Cardiff',6);
INSERT INTO People VALUES (1,'Gwen','Price',1,28,4,'2012-06-04','N'),(2,'Tariq','Aziz',2,25,19,'2023-09-18','N'),(3,'Joel','Marsh',3,20,0,'2021-01-11','Y');
INSERT INTO Absences VALUES (1,1,'holiday','2024-08-05','2024-08-16',10,'Y',NULL),(2,3,'sick','2024-02-12','2024-02-14',3,'Y','flu'),(3,2,'parental','2025-03-03','2025-03-28',20,'N',NULL);
