CREATE TABLE Employee (Emp_ID INTEGER PRIMARY KEY, Fname TEXT, Lname TEXT, Dept TEXT, Floor INTEGER);
CREATE TABLE Runner (Runner_ID INTEGER PRIMARY KEY, Fname TEXT, Lname TEXT, Shift TEXT, Hired_Year INTEGER);
CREATE TABLE Envelope (Env_ID INTEGER PRIMARY KEY, Subject TEXT, Sender_ID INTEGER REFERENCES Employee(Emp_ID), Receiver_ID INTEGER REFERENCES Employee(Emp_ID), Runner_ID INTEGER REFERENCES Runner(Runner_ID), Weight INTEGER, Weight_Surcharge REAL, Due_Date DATE, Delivered_Date DATE, Urgent INTEGER);
INSERT INTO Employee VALUES (1,'Alice','Tran','Legal',3),(2,'Ben','Osei','Finance',5),(3,'Clara','Voss','Design',1);
INSERT INTO Runner VALUES (1,'Danny','Roe','morning',2015),(2,'Eva','Kral','afternoon',2021),(3,'Finn','Lowe','morning',2023);
INSERT INTO Envelope VALUES (1,'Lease draft',1,2,1,120,0,'2024-02-01','2024-02-02',1),(2,'Swatches',3,1,2,640,1.5,'2024-04-09','2024-04-08',0),(3,'Audit pack',2,1,1,900,2,'2024-06-03',NULL,1);
