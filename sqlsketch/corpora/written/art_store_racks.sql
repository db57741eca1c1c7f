CREATE TABLE catalogue (acc_no INTEGER PRIMARY KEY, title TEXT, artist TEXT, year INTEGER, rack INTEGER, insured_value REAL);
CREATE TABLE sculptures (acc_no INTEGER PRIMARY KEY, title TEXT, artist TEXT, year INTEGER, rack INTEGER, insured_value REAL);
CREATE TABLE office_loans (loan_id INTEGER PRIMARY KEY, painting_acc_no INTEGER REFERENCES catalogue(acc_no), firm TEXT, floor INTEGER, months INTEGER, fee REAL);
INSERT INTO catalogue VALUES (110,'Low Tide','Ann Veld',1974,3,9000),(111,'Red Barn','Ann Veld',1981,3,6500),(140,'Night Bus','Kofi Dua',2009,7,14000);
INSERT INTO sculptures VALUES (510,'Knot','Kofi Dua',2012,20,22000),(511,'Hare','Lil Stroud',1999,21,4000),(512,'Arc','Lil Stroud',1999,21,5200);
INSERT INTO office_loans VALUES (1,110,'Mercer Law',12,6,900),(2,140,'Mercer Law',14,12,2400),(3,110,'Ionic',2,3,450);
