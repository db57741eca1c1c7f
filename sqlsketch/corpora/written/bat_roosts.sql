CREATE TABLE spp (sp_code TEXT PRIMARY KEY, common_nm TEXT, latin_nm TEXT, span_mm INTEGER, call_khz INTEGER, cons_status TEXT);
CREATE TABLE roost (roost_id INTEGER PRIMARY KEY, roost_nm TEXT, structure TEXT, county TEXT, alt_m INTEGER, exit_count INTEGER);
CREATE TABLE surveyor (licence TEXT PRIMARY KEY, full_nm TEXT, bat_group TEXT, tel TEXT, licensed_yr INTEGER);
CREATE TABLE roost_count (cnt_id INTEGER PRIMARY KEY, roost_id INTEGER REFERENCES roost(roost_id), sp_code TEXT REFERENCES spp(sp_code), licence TEXT REFERENCES surveyor(licence), night DATE, bats_seen INTEGER, temp_c REAL);
INSERT INTO spp VALUES ('PIP','common pipistrelle','Pipistrellus pipistrellus',220,45,'stable'),('NOC','noctule','Nyctalus noctula',380,20,'declining'),('BEC','Bechstein bat','Myotis bechsteinii',275,50,'rare');
INSERT INTO roost VALUES (1,'Tithe Barn','barn','Devon',85,3),(2,'St Anne','church','Dorset',40,2),(3,'Wheal Rose','mine','Cornwall',190,1);
INSERT INTO surveyor VALUES ('B-11','Gwen Pryce','Exe Valley','555-0141',2006),('B-27','Tom Aldous','Purbeck','555-0177',2018),('B-30','Lena Fox','Purbeck','555-0102',2022);
INSERT INTO roost_count VALUES (1,1,'PIP','B-11','2024-06-10',212,16.5),(2,2,'NOC','B-27','2024-07-02',18,19),(3,1,'BEC','B-11','2023-06-21',6,12);
