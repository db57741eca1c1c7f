CREATE TABLE branches (branch_no INTEGER PRIMARY KEY, location TEXT, region INTEGER, presses INTEGER, num_staff INTEGER);
CREATE TABLE contacts (id INTEGER PRIMARY KEY, name TEXT, suburb TEXT, zip INTEGER, phone TEXT);
CREATE TABLE suppliers (id INTEGER PRIMARY KEY, name TEXT, suburb TEXT, zip INTEGER, phone TEXT);
CREATE TABLE dockets (docket_number INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES contacts(id), branch_no INTEGER REFERENCES branches(branch_no), service TEXT, garments INTEGER, rack INTEGER, total REAL, dropped_off DATE);
INSERT INTO branches VALUES (1,'High Street',1,3,5),(2,'Station Mall',1,2,3),(3,'Quayside',2,4,6);
INSERT INTO contacts VALUES (1,'Lois Tran','Glebe',2037,'555-0190'),(2,'Max Eber','Newtown',2042,'555-0133'),(3,'Ida Ross','Glebe',2037,NULL);
INSERT INTO suppliers VALUES (1,'Hanger World','Botany',2019,'555-0200'),(2,'Solvex','Botany',2019,'555-0211'),(3,'PolyWrap','Glebe',2037,'555-0255');
INSERT INTO dockets VALUES (5001,1,1,'press',6,12,27,'2024-03-01'),(5002,1,3,'clean',2,4,38,'2024-04-18'),(5003,2,1,'clean',1,12,22,'2024-04-20');
