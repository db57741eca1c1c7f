CREATE TABLE rink (rink_no INTEGER PRIMARY KEY, rink_name TEXT, division TEXT, formed INTEGER, shots_for INTEGER, shots_against INTEGER, forfeits INTEGER);
CREATE TABLE curler (curler_no INTEGER PRIMARY KEY, curler_name TEXT, rink_no INTEGER REFERENCES rink(rink_no), position TEXT, sex TEXT, member_since INTEGER, left_handed INTEGER, proposer_no INTEGER REFERENCES curler(curler_no));
CREATE TABLE ice_booking (booking_no INTEGER PRIMARY KEY, curler_no INTEGER REFERENCES curler(curler_no), sheet TEXT, booked_for DATE, hours REAL, rate REAL, cancelled_on DATE);
INSERT INTO rink VALUES (1,'Stone Roses','premier',1998,142,101,0),(2,'Hog Liners','social',2020,88,120,2),(3,'Ailsa Crew','premier',2011,115,115,1);
INSERT INTO curler VALUES (1,'Morag Bain',1,'skip','F',1994,0,NULL),(2,'Ewan Tait',2,'lead','M',2019,1,1),(3,'Isla Roy',3,'vice','F',2010,1,1);
INSERT INTO ice_booking VALUES (1,1,'north','2024-01-14',2,45,NULL),(2,2,'south','2024-02-03',1.5,38,'2024-02-01'),(3,3,'north','2023-11-20',3,45,NULL);
