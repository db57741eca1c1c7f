CREATE TABLE holding (hld_id INTEGER PRIMARY KEY, hld_name TEXT, shire TEXT, enterprise TEXT, organic_yn TEXT, agronomist TEXT);
CREATE TABLE paddock (pdk_id INTEGER PRIMARY KEY, pdk_name TEXT, hld_id INTEGER REFERENCES holding(hld_id), texture TEXT, area_ha REAL, irrigated INTEGER, lime_t_per_ha REAL);
CREATE TABLE core (core_id INTEGER PRIMARY KEY, barcode TEXT, pdk_id INTEGER REFERENCES paddock(pdk_id), sample_year INTEGER, wet_g REAL, dry_g REAL, volume_cc REAL, ph REAL, worms INTEGER, retest_of INTEGER REFERENCES core(core_id));
INSERT INTO holding VALUES (1,'Redgum','Moira','dairy','N','Kate Bell'),(2,'Wattle Flat','Loddon','cropping','Y',NULL),(3,'Tarrawil','Moira','sheep','N',NULL);
INSERT INTO paddock VALUES (1,'Creek',1,'clay',34,1,2.5),(2,'Top Run',2,'sandy',120,0,0),(3,'Woolshed',3,'loam',58,0,1.2);
INSERT INTO core VALUES (1,'SC100',1,2018,182,140,100,5.2,3,NULL),(2,'SC240',1,2023,176,133,100,6.1,7,1),(3,'SC251',2,2023,168,158,100,7.4,0,NULL);
