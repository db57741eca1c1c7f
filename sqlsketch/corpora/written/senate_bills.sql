CREATE TABLE Senators (Senator_ID INTEGER PRIMARY KEY, Fname TEXT, Lname TEXT, Sex TEXT, Province TEXT, Caucus TEXT, Birth_Date DATE, Terms_Served INTEGER);
CREATE TABLE Bills (Bill_ID INTEGER PRIMARY KEY, Short_Title TEXT, Policy_Area TEXT, Stage TEXT, Date_Introduced DATE, Num_Pages INTEGER, Sponsor_ID INTEGER REFERENCES Senators(Senator_ID));
CREATE TABLE Amendments (Amendment_ID INTEGER PRIMARY KEY, Bill_ID INTEGER REFERENCES Bills(Bill_ID), Mover_ID INTEGER REFERENCES Senators(Senator_ID), Clause_No INTEGER, Adopted TEXT, Date_Tabled DATE);
INSERT INTO Senators VALUES (1,'Irene','Valdez','F','Northmark','Liberal','1961-04-02',4),(2,'Tomas','Berg','M','Lakeland','Conservative','1978-09-15',1),(3,'Aisha','Noor','F','Lakeland','Agrarian','1970-01-28',2);
INSERT INTO Bills VALUES (1,'Clean Water Bill','Environment','Enacted','2022-02-10',84,1),(2,'Rural Broadband Bill','Infrastructure','Committee','2023-06-01',32,3),(3,'Pension Reform Bill','Welfare','Withdrawn','2021-10-19',210,2);
INSERT INTO Amendments VALUES (1,1,2,14,'Y','2022-04-05'),(2,1,3,7,'N','2022-04-06'),(3,3,1,55,'N','2021-12-01');
