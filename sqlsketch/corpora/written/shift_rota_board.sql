CREATE TABLE crew (crewId INTEGER PRIMARY KEY, givenName TEXT, familyName TEXT, role TEXT, hourlyPay REAL, hiredOn DATE, keyholder INTEGER, supervisorId INTEGER REFERENCES crew(crewId));
CREATE TABLE shifts (shiftId INTEGER PRIMARY KEY, crewId INTEGER REFERENCES crew(crewId), shiftDate DATE, pattern TEXT, zone TEXT, hours REAL, otHours REAL, minsLate INTEGER, noShow TEXT);
INSERT INTO crew VALUES (1,'Dee','Walsh','lead',19.5,'2014-08-18',1,NULL),(2,'Sid','Rao','picker',12.4,'2024-05-06',0,1),(3,'Lara','Voss','driver',15,'2020-11-02',0,1);
INSERT INTO shifts VALUES (1,1,'2024-11-04','morning','dispatch',8,1.5,0,'N'),(2,2,'2024-11-04','night','freezer',10,0,25,'N'),(3,NULL,'2024-12-26','evening','dispatch',6,0,0,'N'),(4,3,'2024-10-12','morning','yard',8,0,0,'Y');
