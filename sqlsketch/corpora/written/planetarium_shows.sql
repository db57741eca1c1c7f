CREATE TABLE domes (domeID INTEGER PRIMARY KEY, domeName TEXT, diameter REAL, seats INTEGER, projector TEXT);
CREATE TABLE programmes (progID INTEGER PRIMARY KEY, progTitle TEXT, topic TEXT, runtime INTEGER, minAge INTEGER);
CREATE TABLE presenters (presID INTEGER PRIMARY KEY, presName TEXT, degree TEXT, hired DATE);
CREATE TABLE showings (showID INTEGER PRIMARY KEY, domeID INTEGER REFERENCES domes(domeID), progID INTEGER REFERENCES programmes(progID), presID INTEGER REFERENCES presenters(presID), showDate DATE, attendance INTEGER);
INSERT INTO domes VALUES (1,'Kepler',23,280,'digital'),(2,'Herschel',12,90,'optical'),(3,'Leavitt',8,40,'digital');
INSERT INTO programmes VALUES (1,'Ring Worlds','planets',35,6),(2,'Dark Heart','black holes',50,12),(3,'Tiny Stars','constellations',20,3);
INSERT INTO presenters VALUES (1,'Uma Rao','physics','2015-09-01'),(2,'Leo Finch','drama','2022-01-10'),(3,'Cy Ward','physics','2019-05-20');
INSERT INTO showings VALUES (1,1,2,1,'2024-03-15',240),(2,2,3,2,'2024-03-16',61),(3,1,1,2,'2023-12-27',275);
