CREATE TABLE wells (well TEXT, parish TEXT, depth_m REAL, water_m REAL, capped TEXT);
INSERT INTO wells VALUES ('Ladywell','Ashby',18,4.5,'N'),('Dead Donkey','Ashby',42,0,'Y'),('Pump Yard','Thurne',9.5,2,'N'),('Friars','Oby',27,11,'Y');
