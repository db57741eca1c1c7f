CREATE TABLE Borough (BoroughID INTEGER PRIMARY KEY, BoroughName TEXT, Residents INTEGER, MedianIncome REAL, CleanAirZone TEXT);
CREATE TABLE Monitor (MonitorID INTEGER PRIMARY KEY, SiteName TEXT, BoroughID INTEGER REFERENCES Borough(BoroughID), Setting TEXT, Installed DATE, Working INTEGER);
CREATE TABLE Sample (SampleID INTEGER PRIMARY KEY, MonitorID INTEGER REFERENCES Monitor(MonitorID), Taken DATE, AQI INTEGER, PM25 REAL, O3 REAL, NoiseDb REAL, Band TEXT);
INSERT INTO Borough VALUES (1,'Eastwick',210000,31000,'Y'),(2,'Larkfield',88000,47000,'N'),(3,'Millbank',145000,28500,'N');
INSERT INTO Monitor VALUES (1,'Ring Road',1,'roadside','2016-05-01',1),(2,'Abbey Park',2,'suburban','2022-03-15',1),(3,'Gasworks Lane',3,'industrial','2019-10-09',0);
INSERT INTO Sample VALUES (1,1,'2024-01-22',132,48.1,20,78,'poor'),(2,2,'2024-06-30',28,6.2,64,49,'good'),(3,3,'2023-11-05',85,27,NULL,66,'moderate');
