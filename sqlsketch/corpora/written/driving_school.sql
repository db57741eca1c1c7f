CREATE TABLE instructors (id INTEGER PRIMARY KEY, name TEXT, area TEXT, gearbox TEXT, qualified_year INTEGER, hourly_fee REAL);
CREATE TABLE learners (id INTEGER PRIMARY KEY, name TEXT, age INTEGER, instructor_id INTEGER REFERENCES instructors(id), hours_bought REAL, hours_used REAL, theory_passed_on DATE, referred_by INTEGER REFERENCES learners(id));
CREATE TABLE road_tests (id INTEGER PRIMARY KEY, learner_id INTEGER REFERENCES learners(id), centre TEXT, taken_on DATE, minor_faults INTEGER, serious_faults INTEGER, passed INTEGER, fee REAL);
INSERT INTO instructors VALUES (1,'Gwen Price','Cardiff','manual',2008,36),(2,'Raj Nair','Newport','automatic',2020,39),(3,'Alun Rees','Cardiff','automatic',2015,34);
INSERT INTO learners VALUES (1,'Megan Tew',18,1,40,38,'2024-01-12',NULL),(2,'Yusuf Ali',24,2,20,22,NULL,1),(3,'Cerys Bowen',31,3,30,0,'2023-09-04',1);
INSERT INTO road_tests VALUES (1,1,'Llanishen','2024-03-08',9,1,0,62),(2,1,'Barry','2024-06-14',0,0,1,75),(3,3,'Barry','2023-12-02',5,2,0,62);
