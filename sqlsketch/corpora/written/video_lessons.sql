CREATE TABLE programs (programId INTEGER PRIMARY KEY, title TEXT, topic TEXT, level TEXT, listPrice REAL, videoHours REAL, numLessons INTEGER, published INTEGER);
CREATE TABLE learners (learnerId INTEGER PRIMARY KEY, displayName TEXT, country TEXT, lastLogin DATE, verified INTEGER);
CREATE TABLE signups (signupId INTEGER PRIMARY KEY, programId INTEGER REFERENCES programs(programId), learnerId INTEGER REFERENCES learners(learnerId), boughtOn DATE, paid REAL, progressPct INTEGER, stars INTEGER, coupon TEXT);
INSERT INTO programs VALUES (1,'Excel Basics','office','beginner',29,6.5,40,1),(2,'Python for Data','coding','intermediate',89,22,130,1),(3,'Portrait Lighting','photography','advanced',59,4,18,0);
INSERT INTO learners VALUES (1,'Yuki','Japan','2024-12-01',1),(2,'Femi','Nigeria',NULL,0),(3,'Clara','Chile','2023-04-19',1);
INSERT INTO signups VALUES (1,1,1,'2024-01-05',29,100,5,NULL),(2,2,3,'2023-03-30',45,35,3,'SPRING50'),(3,2,1,'2024-09-09',89,0,NULL,NULL);
