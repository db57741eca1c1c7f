CREATE TABLE Estate (EstateNo INTEGER PRIMARY KEY, Estate TEXT, District TEXT, Elevation INTEGER, Pluckers INTEGER, TotalKg REAL);
CREATE TABLE Grade (Grade TEXT PRIMARY KEY, GradeName TEXT, LeafStyle TEXT, AvgPrice REAL);
CREATE TABLE Plucker (PluckerNo INTEGER PRIMARY KEY, PluckerName TEXT, EstateNo INTEGER REFERENCES Estate(EstateNo), HomeDistrict TEXT, PayGrade INTEGER, Age INTEGER);
CREATE TABLE Chest (ChestNo INTEGER PRIMARY KEY, EstateNo INTEGER REFERENCES Estate(EstateNo), Grade TEXT REFERENCES Grade(Grade), Flush TEXT, Kg REAL, Price REAL);
INSERT INTO Estate VALUES (1,'Glenmist','Kurseong',1600,210,54000),(2,'Rangli','Mirik',1200,95,31000),(3,'Tindari','Mirik',1900,140,22000);
INSERT INTO Grade VALUES ('OP','Orange Pekoe','whole',14),('BOP','Broken Orange Pekoe','broken',9),('PF','Pekoe Fannings','fannings',4);
INSERT INTO Plucker VALUES (1,'Maya Rai',1,'Mirik',2,34),(2,'Dawa Lama',1,'Kurseong',3,51),(3,'Sita Gurung',2,'Sonada',2,27);
INSERT INTO Chest VALUES (1,1,'OP','spring',42,18),(2,1,'BOP','autumn',50,8),(3,2,'OP','summer',45,13);
