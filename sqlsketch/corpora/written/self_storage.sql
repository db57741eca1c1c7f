CREATE TABLE site (siteId INTEGER PRIMARY KEY, siteName TEXT, city TEXT, occupancyPct REAL, numStaff INTEGER);
CREATE TABLE unit (unitId INTEGER PRIMARY KEY, siteId INTEGER REFERENCES site(siteId), unitCode TEXT, sqFt INTEGER, floor INTEGER, climateControlled INTEGER, vacant INTEGER, listPrice REAL);
CREATE TABLE renter (renterId INTEGER PRIMARY KEY, fullName TEXT, kind TEXT, email TEXT, autopay INTEGER);
CREATE TABLE agreement (agreementId INTEGER PRIMARY KEY, unitId INTEGER REFERENCES unit(unitId), renterId INTEGER REFERENCES renter(renterId), moveIn DATE, moveOut DATE, monthlyFee REAL, arrears REAL);
INSERT INTO site VALUES (1,'Eastgate','Tulsa',91,3),(2,'Canal Yard','Omaha',74,2),(3,'Northpoint','Tulsa',83,4);
INSERT INTO unit VALUES (1,1,'A12',50,0,0,0,70),(2,2,'B07',150,1,1,0,185),(3,3,'C30',100,2,1,1,130);
INSERT INTO renter VALUES (1,'Dana Pruitt','personal','dana@example.com',1),(2,'Leo Vance','business',NULL,0),(3,'Kira Moss','student','kira@example.com',0);
INSERT INTO agreement VALUES (1,1,1,'2022-05-01',NULL,65,0),(2,2,2,'2023-10-15',NULL,185,555),(3,3,3,'2024-06-01','2024-09-01',110,0);
