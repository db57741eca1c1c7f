CREATE TABLE meadow (mdw_name TEXT PRIMARY KEY, parish TEXT, acres REAL, mgmt TEXT, soil_ph REAL, sown_yr INTEGER);
CREATE TABLE flower (fl_code TEXT PRIMARY KEY, fl_name TEXT, petal_col TEXT, peak_month TEXT, stem_cm INTEGER, nectar_ug REAL);
CREATE TABLE insect (ins_code TEXT PRIMARY KEY, ins_name TEXT, ins_group TEXT, tongue_mm REAL, is_migrant INTEGER);
CREATE TABLE insect_flower_obs (obs_id INTEGER PRIMARY KEY, mdw_name TEXT REFERENCES meadow(mdw_name), fl_code TEXT REFERENCES flower(fl_code), ins_code TEXT REFERENCES insect(ins_code), obs_date DATE, visit_n INTEGER, sky TEXT);
INSERT INTO meadow VALUES ('Church Piece','Ashby',6.5,'grazed',6.8,1995),('Long Acre','Ashby',14,'mown',7.6,2012),('Wet Bottom','Holt',3,'unmanaged',5.4,2020);
INSERT INTO flower VALUES ('KN','knapweed','purple','July',70,1470),('OX','oxeye daisy','white','June',55,515),('RC','red clover','pink','June',25,120);
INSERT INTO insect VALUES ('PL','painted lady','butterfly',14,1),('MH','marmalade fly','hoverfly',2.9,1),('SB','six-spot burnet','moth',9,0);
INSERT INTO insect_flower_obs VALUES (1,'Long Acre','KN','PL','2024-07-14',23,'sunny'),(2,'Long Acre','OX','MH','2024-06-10',41,'cloudy'),(3,'Church Piece','KN','SB','2023-07-08',9,'sunny');
