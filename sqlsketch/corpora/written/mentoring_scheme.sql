CREATE TABLE Employer (Emp_Code INTEGER PRIMARY KEY, Company TEXT, Sector TEXT, Headcount INTEGER);
CREATE TABLE Mentor (Mentor_No INTEGER PRIMARY KEY, Emp_Code INTEGER REFERENCES Employer(Emp_Code), Mentor_Name TEXT, Yrs_Experience INTEGER, Gender TEXT);
CREATE TABLE Mentee (Mentee_No INTEGER PRIMARY KEY, Mentee_Name TEXT, Age INTEGER, Borough TEXT, Goal TEXT);
CREATE TABLE Meeting (Meeting_No INTEGER PRIMARY KEY, Mentor_No INTEGER REFERENCES Mentor(Mentor_No), Mentee_No INTEGER REFERENCES Mentee(Mentee_No), Held DATE, Format TEXT, Mins INTEGER);
INSERT INTO Employer VALUES (1,'Brightwell','law',300),(2,'Kiteworks','design',25),(3,'Norgrid','energy',4200);
INSERT INTO Mentor VALUES (1,1,'Helen Shaw',22,'F'),(2,3,'Omar Aziz',9,'M'),(3,2,'Jo Tan',14,'F');
INSERT INTO Mentee VALUES (1,'Kai Brown',19,'Hackney','first job'),(2,'Mia Rossi',27,'Camden','promotion'),(3,'Dev Shah',33,'Brent','career change');
INSERT INTO Meeting VALUES (1,1,1,'2024-04-02','video',45),(2,2,1,'2024-05-07','phone',20),(3,1,2,'2023-09-12','in person',60);
