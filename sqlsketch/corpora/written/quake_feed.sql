CREATE TABLE quakes (occurred TEXT, region TEXT, mag REAL, depth_km REAL, tsunami INTEGER, felt_reports INTEGER, aftershocks INTEGER);
INSERT INTO quakes VALUES ('2024-01-01 07:10:00','Honshu',7.1,12,1,5400,140),('2023-07-16 22:48:00','Tonga',6.2,210,0,NULL,9),('2022-11-21 06:21:00','Java',5.4,10,0,830,33);
