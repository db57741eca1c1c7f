CREATE TABLE tbl_gp (gp_id INTEGER PRIMARY KEY, gp_name TEXT, gp_interest TEXT, gp_locum INTEGER);
CREATE TABLE tbl_patient (pt_id INTEGER PRIMARY KEY, pt_name TEXT, pt_dob DATE, pt_sex TEXT, pt_bmi REAL, pt_smoker INTEGER, pt_allergy TEXT);
CREATE TABLE tbl_appt (ap_id INTEGER PRIMARY KEY, pt_id INTEGER REFERENCES tbl_patient(pt_id), gp_id INTEGER REFERENCES tbl_gp(gp_id), ap_date DATE, ap_reason TEXT, ap_mode TEXT, ap_wait_min INTEGER, ap_attended INTEGER);
INSERT INTO tbl_gp VALUES (1,'Rahman','diabetes',0),(2,'Foley','dermatology',1),(3,'Weiss','paediatrics',0);
INSERT INTO tbl_patient VALUES (1,'Ida Moss','1948-03-12','F',27.4,0,'penicillin'),(2,'Carl Dunn','1981-10-02','M',33.1,1,NULL),(3,'Amy Roe','2009-06-25','F',NULL,0,'peanuts');
INSERT INTO tbl_appt VALUES (1,1,1,'2024-04-02','checkup','in person',12,1),(2,2,2,'2024-04-09','rash','video',NULL,0),(3,3,3,'2024-11-18','cough','phone',35,1);
