CREATE TABLE Locksmith (LocksmithId INTEGER PRIMARY KEY, FullName TEXT, Base TEXT, HiredOn DATE, Vetted TEXT, TrainedBy INTEGER REFERENCES Locksmith(LocksmithId));
CREATE TABLE LockModel (LockId INTEGER PRIMARY KEY, LockName TEXT, Brand TEXT, Mechanism TEXT, StarRating INTEGER, TradePrice REAL, RetailPrice REAL, QtyInStock INTEGER);
CREATE TABLE Callout (CalloutId INTEGER PRIMARY KEY, LocksmithId INTEGER REFERENCES Locksmith(LocksmithId), LockId INTEGER REFERENCES LockModel(LockId), Reason TEXT, CallDate DATE, OutOfHours INTEGER, Labour REAL, Parts REAL, ComplaintRef TEXT);
INSERT INTO Locksmith VALUES (1,'Irene Walsh','Bristol','2009-03-02','Y',NULL),(2,'Omar Haddad','Bath','2018-06-11','Y',1),(3,'Pete Lunn','Bristol','2023-01-09','N',2);
INSERT INTO LockModel VALUES (1,'Platinum Euro','Yale','cylinder',3,24,55,14),(2,'Fortress','Era','mortice',2,18,39,0),(3,'Bravus','Abus','cylinder',3,61,120,5);
INSERT INTO Callout VALUES (1,1,1,'burglary','2024-02-03',1,140,55,NULL),(2,2,2,'lockout','2023-11-19',0,70,0,'C-18'),(3,3,3,'upgrade','2024-06-21',0,80,120,NULL);
