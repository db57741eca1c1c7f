CREATE TABLE mine (mine_id INTEGER PRIMARY KEY, name TEXT, province TEXT, depth_m INTEGER, workers INTEGER, opened INTEGER);
CREATE TABLE ore (ore_id INTEGER PRIMARY KEY, name TEXT, class TEXT, usd_per_tonne REAL);
CREATE TABLE smelter (smelter_id INTEGER PRIMARY KEY, name TEXT, nation TEXT, capacity INTEGER);
CREATE TABLE cargo (cargo_id INTEGER PRIMARY KEY, mine_id INTEGER REFERENCES mine(mine_id), ore_id INTEGER REFERENCES ore(ore_id), smelter_id INTEGER REFERENCES smelter(smelter_id), tonnes INTEGER, shipped DATE);
INSERT INTO mine VALUES (1,'Red Hill','Northern',820,450,1974),(2,'Kasenga','Eastern',300,1200,1999),(3,'Deep Fork','Northern',1500,800,2008);
INSERT INTO ore VALUES (1,'copper','base',9000),(2,'cobalt','battery',28000),(3,'zinc','base',2700);
INSERT INTO smelter VALUES (1,'Hanul Works','Korea',90000),(2,'Nordmetall','Norway',40000),(3,'Seto Refining','Japan',65000);
INSERT INTO cargo VALUES (1,1,1,1,500,'2023-05-01'),(2,2,2,2,80,'2024-01-15'),(3,1,3,3,950,'2024-03-22');
