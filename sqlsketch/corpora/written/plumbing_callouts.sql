CREATE TABLE plumber (id INTEGER PRIMARY KEY, name TEXT, grade TEXT, gas_safe INTEGER, van_reg TEXT, started DATE);
CREATE TABLE household (id INTEGER PRIMARY KEY, name TEXT, street TEXT, district TEXT, phone TEXT);
CREATE TABLE callout (id INTEGER PRIMARY KEY, plumber_id INTEGER REFERENCES plumber(id), household_id INTEGER REFERENCES household(id), fault TEXT, visit_date DATE, hours REAL, hourly_rate REAL, emergency INTEGER);
CREATE TABLE invoice (id INTEGER PRIMARY KEY, callout_id INTEGER REFERENCES callout(id), amount REAL, status TEXT, sent_date DATE, reminders INTEGER);
INSERT INTO plumber VALUES (1,'Gaz Holt','senior',1,'KX21 ABC','2012-04-02'),(2,'Nina Park','apprentice',0,NULL,'2023-09-04'),(3,'Omar Aziz','senior',1,'LM70 TRE','2018-01-15');
INSERT INTO household VALUES (1,'Whitaker','Elm Road','Didsbury','0161 496 0001'),(2,'Okafor','Mill Lane','Chorlton',NULL),(3,'Brandt','High Street','Sale','0161 496 0003');
INSERT INTO callout VALUES (1,1,1,'burst pipe','2024-01-18',3,95,1),(2,2,2,'blocked drain','2024-03-05',1.5,40,0),(3,3,3,'boiler','2024-03-22',4,70,0);
INSERT INTO invoice VALUES (1,1,340,'paid','2024-01-19',0),(2,2,75,'overdue','2024-03-06',3),(3,3,1250,'disputed','2024-03-25',1);
