CREATE TABLE Photos (FileName TEXT, TakenAt TEXT, Place TEXT, Camera TEXT, ISO INTEGER, FocalMm INTEGER, SizeMB REAL, Favourite INTEGER);
INSERT INTO Photos VALUES ('heron.jpg','2024-04-07 06:50:00','Norfolk','Nikon',800,500,14.2,1),('tram.raw','2023-09-12 17:30:00','Lisbon','Fuji',200,23,52,0),('cake.jpg','2024-01-01 15:00:00',NULL,'Pixel',100,26,3.1,0);
