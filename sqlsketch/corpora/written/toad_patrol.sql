CREATE TABLE patrols (night DATE, lane TEXT, walker TEXT, toads INTEGER, newts INTEGER);
INSERT INTO patrols VALUES ('2024-03-02','Mill Lane','Ravi',41,3),('2024-03-09','Pound Hill','Tess',12,15),('2023-02-27','Mill Lane','Tess',0,1),('2024-04-01','Fen Road','Gwil',66,0);
