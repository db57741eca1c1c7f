CREATE TABLE shearer (id INTEGER PRIMARY KEY, name TEXT, home TEXT, learner INTEGER);
CREATE TABLE tally (shearer_id INTEGER REFERENCES shearer(id), day DATE, shed TEXT, fleeces INTEGER, rate REAL, PRIMARY KEY (shearer_id, day));
INSERT INTO shearer VALUES (1,'Tama','Gisborne',0),(2,'Eleri','Bala',0),(3,'Joss','Hawes',1);
INSERT INTO tally VALUES (1,'2024-06-11','Cefn',312,1.6),(2,'2024-06-11','Cefn',268,1.6),(3,'2024-07-02','Ty Isaf',74,1.2),(1,'2023-07-05','Ty Isaf',290,1.5);
