CREATE TABLE Branch (BranchCode INTEGER PRIMARY KEY, BranchName TEXT, City TEXT, Stools INTEGER, OpenedYear INTEGER);
CREATE TABLE Cook (CookCode INTEGER PRIMARY KEY, BranchCode INTEGER REFERENCES Branch(BranchCode), CookName TEXT, Level TEXT, Wage REAL);
CREATE TABLE Bowl (BowlCode INTEGER PRIMARY KEY, BowlName TEXT, Broth TEXT, Noodle TEXT, Heat INTEGER, Price REAL);
CREATE TABLE MenuEntry (BranchCode INTEGER REFERENCES Branch(BranchCode), BowlCode INTEGER REFERENCES Bowl(BowlCode), WeeklySales INTEGER);
INSERT INTO Branch VALUES (1,'Station Arch','Glasgow',18,2016),(2,'West End','Glasgow',42,2021),(3,'Shorefront','Dundee',26,2023);
INSERT INTO Cook VALUES (1,1,'Haru','head',21),(2,2,'Ewan','apprentice',12),(3,2,'Min','head',23.5);
INSERT INTO Bowl VALUES (1,'Red Devil','miso','ramen',5,13),(2,'Moon Bowl','dashi','udon',0,10.5),(3,'Cloud Pork','tonkotsu','ramen',1,14);
INSERT INTO MenuEntry VALUES (1,1,210),(2,1,340),(2,2,150),(3,3,275);
