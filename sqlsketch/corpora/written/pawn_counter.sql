CREATE TABLE tblClerk (ClerkRef INTEGER PRIMARY KEY, ClerkName TEXT, Shop TEXT, StartYear INTEGER, PartTime INTEGER, SignOffRef INTEGER REFERENCES tblClerk(ClerkRef));
CREATE TABLE tblCustomer (CustRef INTEGER PRIMARY KEY, CustName TEXT, District TEXT, IdVerified TEXT, Mobile TEXT, Defaults INTEGER);
CREATE TABLE tblPledge (PledgeRef INTEGER PRIMARY KEY, Item TEXT, ItemType TEXT, CustRef INTEGER REFERENCES tblCustomer(CustRef), ClerkRef INTEGER REFERENCES tblClerk(ClerkRef), Appraised REAL, Lent REAL, Interest REAL, RedeemedOn DATE);
INSERT INTO tblClerk VALUES (1,'Vera Stone','Camden',2001,0,NULL),(2,'Imran Butt','Camden',2016,1,1),(3,'Jo Platt','Brixton',2022,0,2);
INSERT INTO tblCustomer VALUES (1,'Carl Webb','Hackney','Y','555-0102',0),(2,'Dina Moss','Lambeth','N',NULL,2),(3,'Eli Grant','Hackney','Y',NULL,4);
INSERT INTO tblPledge VALUES (1,'Signet ring','gold',1,1,600,350,63,'2024-02-14'),(2,'Diver chronograph','watch',2,3,1800,1000,240,NULL),(3,'Tablet','electronics',3,2,150,160,30,NULL);
