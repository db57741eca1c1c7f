CREATE TABLE Mission (Mission_Code TEXT PRIMARY KEY, Host_City TEXT, Mission_Type TEXT, Region TEXT, Opened INTEGER, Local_Staff INTEGER, Annual_Cost REAL);
CREATE TABLE Diplomat (Dip_ID INTEGER PRIMARY KEY, Name TEXT, Rank TEXT, Gender TEXT, Salary REAL, Year_Joined INTEGER);
CREATE TABLE Posting (Posting_ID INTEGER PRIMARY KEY, Dip_ID INTEGER REFERENCES Diplomat(Dip_ID), Mission_Code TEXT REFERENCES Mission(Mission_Code), Start_Year INTEGER, Months INTEGER, Section TEXT);
INSERT INTO Mission VALUES ('NBO','Nairobi','Embassy','Africa',1965,85,4200000),('OSA','Osaka','Consulate','Asia',1988,22,1900000),('LIM','Lima','Embassy','Americas',1951,40,2600000);
INSERT INTO Diplomat VALUES (1,'Helen Strand','Ambassador','F',132000,1994),(2,'Marc Dubois','Attache','M',58000,2018),(3,'Yusuf Kaya','Counsellor','M',91000,2006);
INSERT INTO Posting VALUES (1,1,'NBO',2019,48,'Political'),(2,2,'OSA',2021,24,'Trade'),(3,3,'LIM',2015,36,'Consular'),(4,1,'LIM',2010,30,'Trade');
