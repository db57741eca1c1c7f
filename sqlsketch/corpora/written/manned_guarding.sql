CREATE TABLE guard (guard_no INTEGER PRIMARY KEY, guard_name TEXT, licence_expiry DATE, dog_handler TEXT, pay_rate REAL, supervisor_no INTEGER REFERENCES guard(guard_no));
CREATE TABLE premises (prem_no INTEGER PRIMARY KEY, prem_name TEXT, prem_type TEXT, risk TEXT, cameras INTEGER, annual_value REAL);
CREATE TABLE duty (duty_no INTEGER PRIMARY KEY, guard_no INTEGER REFERENCES guard(guard_no), prem_no INTEGER REFERENCES premises(prem_no), duty_date DATE, hrs REAL, mins_late INTEGER);
CREATE TABLE incident (inc_no INTEGER PRIMARY KEY, prem_no INTEGER REFERENCES premises(prem_no), category TEXT, occurred DATE, loss REAL, police_ref TEXT);
INSERT INTO guard VALUES (1,'Vic Stroud','2026-02-01','N',17,NULL),(2,'Ade Bello','2025-01-15','Y',15.5,1),(3,'Kat Lund','2024-12-20','N',13,1);
INSERT INTO premises VALUES (1,'Westway Mall','retail','high',140,380000),(2,'Dock 9','warehouse','medium',22,95000),(3,'Apex House','office','low',16,60000);
INSERT INTO duty VALUES (1,2,2,'2024-10-05',12,0),(2,3,1,'2024-10-05',8,20),(3,NULL,3,'2024-10-06',10,0);
INSERT INTO incident VALUES (1,1,'theft','2024-09-14',1800,'CR4410'),(2,2,'trespass','2024-10-01',0,NULL),(3,1,'vandalism','2024-08-22',650,NULL);
