CREATE TABLE boat_club (club_code TEXT PRIMARY KEY, club_nm TEXT, home_water TEXT, est_yr INTEGER, n_members INTEGER, blade_colour TEXT);
CREATE TABLE rower (rower_no INTEGER PRIMARY KEY, rower_nm TEXT, sex TEXT, ht_cm INTEGER, wt_kg REAL, dob DATE, club_code TEXT REFERENCES boat_club(club_code));
CREATE TABLE race (race_no INTEGER PRIMARY KEY, race_title TEXT, boat_class TEXT, dist_m INTEGER, race_dt DATE, entry_fee REAL);
CREATE TABLE race_rower (race_no INTEGER REFERENCES race(race_no), rower_no INTEGER REFERENCES rower(rower_no), lane INTEGER, fin_pos INTEGER, time_s REAL, PRIMARY KEY (race_no, rower_no));
INSERT INTO boat_club VALUES ('KIN','Kingfisher','Thames',1874,310,'blue'),('OTT','Otter Vale','Severn',1952,95,'green'),('MIL','Millrace','Trent',1908,140,'red');
INSERT INTO rower VALUES (1,'Freya Dunn','F',181,73.5,'1999-04-02','KIN'),(2,'Oskar Lind','M',196,94,'1994-11-20','OTT'),(3,'Mina Rao','F',170,58,'2003-06-15','MIL');
INSERT INTO race VALUES (1,'Autumn Head','single scull',5000,'2023-10-14',25),(2,'Mayor Cup','eight',2000,'2024-06-01',120),(3,'Town Sprint','pair',500,'2024-07-13',30);
INSERT INTO race_rower VALUES (1,1,2,1,1260.4),(2,2,4,3,362.1),(3,3,1,2,104.8),(3,1,3,1,101.2);
