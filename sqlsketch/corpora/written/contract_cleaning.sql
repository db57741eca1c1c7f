CREATE TABLE contracts (contract_no INTEGER PRIMARY KEY, client TEXT, premises_type TEXT, floor_area_sqm INTEGER, monthly_value REAL, renewal_date DATE, alarm_notes TEXT);
CREATE TABLE cleaners (cleaner_no INTEGER PRIMARY KEY, full_name TEXT, hourly_pay REAL, vetted TEXT, start_date DATE, sick_days INTEGER);
CREATE TABLE cleans (clean_no INTEGER PRIMARY KEY, contract_no INTEGER REFERENCES contracts(contract_no), cleaner_no INTEGER REFERENCES cleaners(cleaner_no), clean_date DATE, clean_type TEXT, budget_hrs REAL, actual_hrs REAL, audit_pct REAL);
CREATE TABLE complaints (complaint_no INTEGER PRIMARY KEY, contract_no INTEGER REFERENCES contracts(contract_no), topic TEXT, raised_on DATE, resolved_on DATE, credit_given REAL);
INSERT INTO contracts VALUES (1,'Atlas Insurance','office',2800,4600,'2025-03-01','panel by lift'),(2,'Beech Primary','school',1900,3100,'2025-08-31',NULL),(3,'Flex Gym','leisure',750,1450,'2024-12-01','rear door');
INSERT INTO cleaners VALUES (1,'Rosa Lima',12.6,'Y','2019-05-13',1),(2,'Abdi Noor',12,'N','2024-08-05',0),(3,'Gail Penn',13.4,'Y','2014-02-03',9);
INSERT INTO cleans VALUES (1,1,1,'2024-10-14','routine',4,4.5,96),(2,2,3,'2024-10-15','deep',8,7,88),(3,3,2,'2024-10-15','windows',2,3,NULL);
INSERT INTO complaints VALUES (1,3,'toilets','2024-10-16',NULL,0),(2,1,'bins','2024-09-03','2024-09-04',50),(3,3,'dust','2024-08-21','2024-08-28',120);
