CREATE TABLE cost_centres (id INTEGER PRIMARY KEY, name TEXT, code TEXT, annual_budget REAL);
CREATE TABLE employees (id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, grade TEXT, cost_centre_id INTEGER REFERENCES cost_centres(id), manager_id INTEGER REFERENCES employees(id), card_limit REAL);
CREATE TABLE reports (id INTEGER PRIMARY KEY, title TEXT, submitter_id INTEGER REFERENCES employees(id), approver_id INTEGER REFERENCES employees(id), submitted_on DATE, reimbursed_on DATE, status TEXT);
CREATE TABLE expenses (id INTEGER PRIMARY KEY, report_id INTEGER REFERENCES reports(id), category TEXT, merchant TEXT, spent_on DATE, amount REAL, vat REAL, has_receipt INTEGER);
INSERT INTO cost_centres VALUES (1,'Marketing','MK1',60000),(2,'Research','RD2',25000),(3,'Support','CS3',8000);
INSERT INTO employees VALUES (1,'Fiona','Grant','executive',1,NULL,10000),(2,'Mark','Ellis','senior',2,1,2000),(3,'Asha','Rao','junior',3,2,NULL);
INSERT INTO reports VALUES (1,'Berlin trade fair',2,1,'2024-05-20','2024-05-31','approved'),(2,'Home office',3,NULL,'2024-12-03',NULL,'pending'),(3,'Client dinner',1,1,'2023-10-11',NULL,'rejected');
INSERT INTO expenses VALUES (1,1,'taxi','Citycab','2024-05-14',48,8,1),(2,2,'equipment','Deskworld','2024-11-28',420,70,1),(3,3,'meals','Chez Paul','2023-10-09',610,NULL,0),(4,1,'training','Skillhub','2024-05-15',900,150,1);
