CREATE TABLE metals (id INTEGER PRIMARY KEY, name TEXT, ferrous INTEGER, grade TEXT, we_pay REAL, mill_pays REAL, kg_in_yard REAL);
CREATE TABLE sellers (id INTEGER PRIMARY KEY, name TEXT, occupation TEXT, town TEXT, first_seen INTEGER, carrier_licence TEXT, barred INTEGER);
CREATE TABLE drop_offs (id INTEGER PRIMARY KEY, seller_id INTEGER REFERENCES sellers(id), metal_id INTEGER REFERENCES metals(id), day DATE, kg REAL, dirt_kg REAL, police_ref TEXT);
INSERT INTO metals VALUES (1,'copper',0,'premium',6.1,7.2,1800),(2,'cast iron',1,'mixed',0.18,0.26,42000),(3,'lead',0,'mixed',1.3,1.6,0);
INSERT INTO sellers VALUES (1,'Gary Tibbs','plumber','Dudley',2009,'CB-11',0),(2,'Nina Roth','roofer','Walsall',2021,NULL,0),(3,'Stan Pike','electrician','Dudley',2017,NULL,1);
INSERT INTO drop_offs VALUES (1,1,1,'2024-05-02',64,0,NULL),(2,2,3,'2023-09-14',210,12,'WM-882'),(3,3,2,'2024-01-30',900,75,NULL);
