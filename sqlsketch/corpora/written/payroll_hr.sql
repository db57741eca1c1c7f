CREATE TABLE dept (dept_no INTEGER PRIMARY KEY, dept_name TEXT, loc TEXT, budget REAL);
CREATE TABLE emp (emp_no INTEGER PRIMARY KEY, fname TEXT, lname TEXT, job_title TEXT, dept_no INTEGER REFERENCES dept(dept_no), mgr_no INTEGER REFERENCES emp(emp_no), hire_dt DATE, salary REAL);
CREATE TABLE payslip (slip_no INTEGER PRIMARY KEY, emp_no INTEGER REFERENCES emp(emp_no), pay_dt DATE, gross_amt REAL, tax_amt REAL, bonus_amt REAL, ot_hrs REAL);
CREATE TABLE leave_req (req_no INTEGER PRIMARY KEY, emp_no INTEGER REFERENCES emp(emp_no), leave_type TEXT, start_dt DATE, num_days INTEGER, approved_yn TEXT);
INSERT INTO dept VALUES (10,'Engineering','Leeds',900000),(20,'Sales','London',400000),(30,'Finance','London',250000),(40,'Legal','Bristol',120000);
INSERT INTO emp VALUES (1,'Priya','Nair','Director',10,NULL,'2015-02-01',130000),(2,'Owen','Clarke','Developer',10,1,'2020-09-14',72000),(3,'Sara','Haddad','Account Manager',20,1,'2022-06-06',58000),(4,'Ben','Okafor','Analyst',30,3,'2024-01-08',46000);
INSERT INTO payslip VALUES (1,1,'2024-01-31',10833,3900,2000,0),(2,2,'2024-01-31',6000,1600,NULL,12),(3,3,'2024-12-31',4833,1100,900,3);
INSERT INTO leave_req VALUES (1,2,'sick','2024-02-05',3,'Y'),(2,3,'annual','2024-08-12',10,'Y'),(3,4,'parental','2025-01-06',20,'N');
