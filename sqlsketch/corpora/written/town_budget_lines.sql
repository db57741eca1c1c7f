CREATE TABLE directorates (dir_code TEXT PRIMARY KEY, dir_name TEXT, head TEXT, fte INTEGER);
CREATE TABLE budget_lines (line_id INTEGER PRIMARY KEY, dir_code TEXT REFERENCES directorates(dir_code), service TEXT, fiscal_year INTEGER, planned REAL, actual REAL, statutory INTEGER);
CREATE TABLE disbursements (disb_id INTEGER PRIMARY KEY, line_id INTEGER REFERENCES budget_lines(line_id), payee TEXT, paid_date DATE, amt REAL, local_firm TEXT, memo TEXT);
INSERT INTO directorates VALUES ('EN','Environment','Ruth Kane',210),('CU','Culture','Dev Patel',48),('HW','Highways','Tom Lisle',130);
INSERT INTO budget_lines VALUES (1,'EN','waste collection',2024,4200000,4550000,1),(2,'CU','libraries',2023,900000,870000,1),(3,'HW','street lighting',2024,600000,NULL,0);
INSERT INTO disbursements VALUES (1,1,'Cleanway','2024-05-30',310000,'N','fleet lease'),(2,2,'Page Turners','2023-10-02',12500,'Y',NULL),(3,3,'Lumen Works','2024-11-14',48000,'Y','emergency repair');
