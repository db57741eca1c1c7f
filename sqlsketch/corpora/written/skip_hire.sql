CREATE TABLE Skip (SkipNo INTEGER PRIMARY KEY, Tag TEXT, Yards INTEGER, Lockable INTEGER, Condition TEXT);
CREATE TABLE Account (AccountNo INTEGER PRIMARY KEY, AccountName TEXT, Category TEXT, Town TEXT, DaysOverdue INTEGER, Owing REAL);
CREATE TABLE Driver (DriverNo INTEGER PRIMARY KEY, DriverName TEXT, Lorry TEXT, PenaltyPoints INTEGER);
CREATE TABLE Hire (HireNo INTEGER PRIMARY KEY, SkipNo INTEGER REFERENCES Skip(SkipNo), AccountNo INTEGER REFERENCES Account(AccountNo), DriverNo INTEGER REFERENCES Driver(DriverNo), Waste TEXT, DroppedOff DATE, PickedUp DATE, Tonnes REAL, Charge REAL);
INSERT INTO Skip VALUES (1,'SK04',4,0,'good'),(2,'SK08',8,0,'rusty'),(3,'SK12',12,1,'damaged');
INSERT INTO Account VALUES (1,'Boyle Roofing','trade','Wigan',45,2300),(2,'Jean Pratt','domestic','Bolton',0,0),(3,'Leigh Academy','council','Leigh',10,480);
INSERT INTO Driver VALUES (1,'Stu','DAF',3),(2,'Maggie','Scania',0),(3,'Piotr','Volvo',6);
INSERT INTO Hire VALUES (1,2,1,1,'rubble','2024-05-01','2024-05-08',6.2,310),(2,1,2,2,'garden','2024-06-10',NULL,NULL,160),(3,3,3,3,'plasterboard','2024-07-22','2024-08-01',2.4,480);
