CREATE TABLE rivers (id INTEGER PRIMARY KEY, river TEXT, valley TEXT, length_km INTEGER);
CREATE TABLE rapids (id INTEGER PRIMARY KEY, river_id INTEGER REFERENCES rivers(id), nickname TEXT, class INTEGER, drop_m REAL);
CREATE TABLE guides (id INTEGER PRIMARY KEY, name TEXT, seasons INTEGER, certificate TEXT);
CREATE TABLE trips (id INTEGER PRIMARY KEY, river_id INTEGER REFERENCES rivers(id), guide_id INTEGER REFERENCES guides(id), launched DATE, paddlers INTEGER, flips INTEGER, water TEXT);
INSERT INTO rivers VALUES (1,'Sorra','Highglen',44),(2,'Vell','Highglen',18),(3,'Tarn','Redvale',71);
INSERT INTO rapids VALUES (1,1,'Meat Grinder',5,4.5),(2,1,'Giggles',2,0.8),(3,3,'Staircase',4,6);
INSERT INTO guides VALUES (1,'Wade',11,'advanced'),(2,'Suki',3,'basic'),(3,'Noor',7,'advanced');
INSERT INTO trips VALUES (1,1,1,'2024-05-18',8,1,'high'),(2,2,2,'2024-07-02',6,0,'low'),(3,3,1,'2023-06-10',7,2,'high');
