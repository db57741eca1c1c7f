CREATE TABLE Nights (Night DATE, Sleeper TEXT, HoursInBed REAL, HoursAsleep REAL, WakeUps INTEGER, Mood TEXT, Snored INTEGER, Dream TEXT);
INSERT INTO Nights VALUES ('2024-04-01','Ana',8.5,7.4,1,'rested',0,'flying over town'),('2024-04-01','Rob',7,5.2,4,'groggy',1,NULL),('2024-03-15','Ana',6,5.5,2,'grumpy',0,'late for an exam');
