CREATE TABLE branch (branch_cd TEXT PRIMARY KEY, branch_nm TEXT, region TEXT, staff_cnt INTEGER);
CREATE TABLE cust (cust_id INTEGER PRIMARY KEY, first_nm TEXT, last_nm TEXT, dob DATE, annual_income REAL, credit_score INTEGER, homeowner_ind INTEGER, branch_cd TEXT REFERENCES branch(branch_cd));
CREATE TABLE loan (loan_id INTEGER PRIMARY KEY, borrower_id INTEGER REFERENCES cust(cust_id), guarantor_id INTEGER REFERENCES cust(cust_id), purpose TEXT, principal_amt REAL, int_rate REAL, issue_dt DATE, status TEXT);
CREATE TABLE repayment (pmt_id INTEGER PRIMARY KEY, loan_id INTEGER REFERENCES loan(loan_id), due_dt DATE, paid_dt DATE, due_amt REAL, paid_amt REAL, method TEXT);
INSERT INTO branch VALUES ('HB','Harbour','South',14),('MS','Market Square','North',22),('UP','Uptown','North',7);
INSERT INTO cust VALUES (1,'Victor','Lang','1970-04-09',88000,790,1,'HB'),(2,'Nadia','Rahim','1992-12-01',42000,640,0,'MS'),(3,'Colin','Frost','1985-06-17',29000,NULL,0,'UP');
INSERT INTO loan VALUES (1,1,NULL,'mortgage',320000,3.9,'2021-05-10','active'),(2,2,1,'car',14000,7.5,'2023-02-20','closed'),(3,3,2,'education',9000,11.2,'2024-03-01','defaulted');
INSERT INTO repayment VALUES (1,1,'2024-06-01','2024-06-01',1500,1500,'direct debit'),(2,2,'2024-06-15','2024-06-28',400,250,'cheque'),(3,3,'2024-09-01',NULL,220,0,NULL);
