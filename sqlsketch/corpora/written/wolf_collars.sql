CREATE TABLE pack (pack_name TEXT PRIMARY KEY, valley TEXT, range_km2 INTEGER, pup_count INTEGER, formed_yr INTEGER);
CREATE TABLE wolf (wolf_code TEXT PRIMARY KEY, alias TEXT, pack_name TEXT REFERENCES pack(pack_name), sx TEXT, coat TEXT, mass_kg REAL, est_age INTEGER);
CREATE TABLE collar (collar_sn TEXT PRIMARY KEY, wolf_code TEXT REFERENCES wolf(wolf_code), vendor TEXT, fitted DATE, batt_pct INTEGER, fixes_per_day INTEGER);
CREATE TABLE pack_kill (kill_no INTEGER PRIMARY KEY, pack_name TEXT REFERENCES pack(pack_name), prey TEXT, prey_mass_kg REAL, found DATE, habitat TEXT);
INSERT INTO pack VALUES ('Granite','Elk Fork',420,5,2009),('Willow Creek','Lamar',260,2,2018),('Burnt Ridge','Lamar',610,0,2022);
INSERT INTO wolf VALUES ('W12','Smoke','Granite','M','grey',52,6),('W19','Juniper','Granite','F','black',41,4),('W33','Ghost','Willow Creek','F','white',37,9);
INSERT INTO collar VALUES ('C-1','W12','Telos','2023-01-20',34,12),('C-2','W33','Vectra','2024-02-02',88,24),('C-3','W12','Vectra','2021-01-11',0,6);
INSERT INTO pack_kill VALUES (1,'Granite','elk',240,'2024-01-15','forest'),(2,'Granite','bison',500,'2024-03-02','meadow'),(3,'Willow Creek','deer',65,'2023-12-09','riverbank');
