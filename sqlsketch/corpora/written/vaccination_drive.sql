CREATE TABLE site (site_cd TEXT PRIMARY KEY, site_nm TEXT, county TEXT, n_nurses INTEGER, walk_in TEXT);
CREATE TABLE vaccine (vax_cd TEXT PRIMARY KEY, vax_nm TEXT, disease TEXT, mfr TEXT, dose_cost REAL, min_age INTEGER);
CREATE TABLE tally (tally_id INTEGER PRIMARY KEY, site_cd TEXT REFERENCES site(site_cd), vax_cd TEXT REFERENCES vaccine(vax_cd), clinic_dt DATE, age_grp TEXT, n_booked INTEGER, n_given INTEGER, n_wasted INTEGER);
INSERT INTO site VALUES ('S1','Town Hall','Kent',9,'Y'),('S2','Elm Pharmacy','Essex',2,'N'),('S3','Mobile Unit',NULL,3,'Y');
INSERT INTO vaccine VALUES ('V1','Fluvex','flu','Biona',9.5,2),('V2','Zostra','shingles','Helix',140,50),('V3','Morbix','measles','Biona',18,1);
INSERT INTO tally VALUES (1,'S1','V1','2024-10-14','seniors',300,284,4),(2,'S2','V2','2024-03-05','adults',20,17,1),(3,'S3','V3','2023-09-19','children',40,52,NULL);
