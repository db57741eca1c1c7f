CREATE TABLE operator (OperatorId INTEGER PRIMARY KEY, Operator TEXT, FullName TEXT, Town TEXT, LineCount INTEGER);
CREATE TABLE line (LineId INTEGER PRIMARY KEY, Line TEXT, LineName TEXT, OperatorId INTEGER REFERENCES operator(OperatorId), LineLength INTEGER, Cabins INTEGER, AvgRiders REAL, Town TEXT);
CREATE TABLE cabin (CabinId INTEGER PRIMARY KEY, LineId INTEGER REFERENCES line(LineId), Cabin TEXT, Seats INTEGER, Colour TEXT, Built INTEGER);
CREATE TABLE line_day (DayId INTEGER PRIMARY KEY, LineId INTEGER REFERENCES line(LineId), Day DATE, Riders INTEGER, Weather TEXT);
INSERT INTO operator VALUES (1,'ABB','Alpine Basket Bahn','Brenta',2),(2,'SKW','Skyway Works','Orlen',1),(3,'VTC','Valley Transit Company','Sella',0);
INSERT INTO line VALUES (1,'L1','Eagle Ridge',1,2400,40,1250,'Orlen'),(2,'L2','Lake Hop',1,900,12,430,'Brenta'),(3,'L3','Old Fort',2,1500,22,800,'Orlen');
INSERT INTO cabin VALUES (1,1,'C10',8,'red',2011),(2,1,'C11',6,'blue',2019),(3,3,'C30',10,'red',2004);
INSERT INTO line_day VALUES (1,1,'2024-02-01',1400,'sunny'),(2,1,'2024-02-02',300,'foggy'),(3,2,'2024-02-01',520,'windy');
