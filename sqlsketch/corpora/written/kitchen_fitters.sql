CREATE TABLE tblClient (ClientRef INTEGER PRIMARY KEY, FirstNm TEXT, LastNm TEXT, Suburb TEXT, FloorNo INTEGER);
CREATE TABLE tblFitter (FitterRef INTEGER PRIMARY KEY, FirstNm TEXT, LastNm TEXT, Trade TEXT, DayRate REAL);
CREATE TABLE tblJob (JobRef INTEGER PRIMARY KEY, ClientRef INTEGER REFERENCES tblClient(ClientRef), FitterRef INTEGER REFERENCES tblFitter(FitterRef), Style TEXT, Days INTEGER, SnagDaysAllowed INTEGER, Quote REAL, FinalBill REAL, Deposit REAL, StartedOn DATE, FinishedOn DATE);
INSERT INTO tblClient VALUES (1,'Olga','Berg','Didsbury',2),(2,'Pete','Yates','Sale',0),(3,'Rina','Das','Didsbury',6);
INSERT INTO tblFitter VALUES (1,'Colin','Webb','joiner',240),(2,'Dee','Foley','tiler',200),(3,'Stan','Kurek','joiner',260);
INSERT INTO tblJob VALUES (1,1,1,'shaker',9,2,11000,12400,3000,'2024-02-05','2024-02-16'),(2,2,3,'gloss',5,1,7000,7000,1500,'2023-09-11','2023-09-15'),(3,3,2,'rustic',12,3,15000,14200,5000,'2024-04-22','2024-05-09');
