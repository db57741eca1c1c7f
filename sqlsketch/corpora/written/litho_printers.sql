CREATE TABLE Clients (Client_No INTEGER PRIMARY KEY, Company TEXT, Contact TEXT, Town TEXT, Discount_Pct REAL, On_Hold INTEGER);
CREATE TABLE Presses (Press_No INTEGER PRIMARY KEY, Press_Name TEXT, Process TEXT, Sheets_Per_Hr INTEGER, Last_Serviced DATE);
CREATE TABLE Papers (Paper_No INTEGER PRIMARY KEY, Paper_Name TEXT, Gsm INTEGER, Finish TEXT, Reams_Left INTEGER, Recycled INTEGER);
CREATE TABLE Jobs (Job_No INTEGER PRIMARY KEY, Client_No INTEGER REFERENCES Clients(Client_No), Press_No INTEGER REFERENCES Presses(Press_No), Paper_No INTEGER REFERENCES Papers(Paper_No), Product TEXT, Copies INTEGER, Unit_Price REAL, Due_Dt DATE, Dispatched_Dt DATE);
INSERT INTO Clients VALUES (1,'Harlow Gym','Bea Stone','Harlow',10,0),(2,'Quill Books','Ian Marsh','Ely',0,1),(3,'Metro Pizza','Sal Russo','Luton',15,0);
INSERT INTO Presses VALUES (1,'Speedmaster','offset',15000,'2024-01-15'),(2,'Indigo','digital',4600,'2023-08-01'),(3,'Komori','offset',13000,'2024-04-09');
INSERT INTO Papers VALUES (1,'Arctic',170,'silk',40,0),(2,'Cyclus',100,'uncoated',6,1),(3,'Galerie',350,'gloss',18,0);
INSERT INTO Jobs VALUES (1,1,2,1,'flyer',2500,0.08,'2024-05-10','2024-05-09'),(2,2,1,2,'catalogue',800,2.4,'2024-06-01',NULL),(3,3,3,3,'menu',10000,0.12,'2024-04-20','2024-04-23');
