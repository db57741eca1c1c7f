CREATE TABLE ath (ath_id INTEGER PRIMARY KEY, ath_name TEXT, noc TEXT, age_yrs INTEGER, ski_brand TEXT, rifle_brand TEXT, career_wins INTEGER);
CREATE TABLE stadium_site (site_name TEXT PRIMARY KEY, site_country TEXT, elev INTEGER, range_lanes INTEGER, seats INTEGER);
CREATE TABLE evt (evt_id INTEGER PRIMARY KEY, site_name TEXT REFERENCES stadium_site(site_name), discipline TEXT, evt_day DATE, course_km REAL, wind_ms REAL);
CREATE TABLE ath_evt (ath_id INTEGER REFERENCES ath(ath_id), evt_id INTEGER REFERENCES evt(evt_id), rk INTEGER, miss_prone INTEGER, miss_stand INTEGER, ski_time_s INTEGER, cup_pts INTEGER);
INSERT INTO ath VALUES (1,'Sigrid Moe','Norway',27,'Fjell','Adler',12),(2,'Luc Perrin','France',33,'Rapide','Adler',5),(3,'Hana Kral','Czechia',21,'Fjell','Orel',0);
INSERT INTO stadium_site VALUES ('Antholz','Italy',1600,30,19000),('Oberhof','Germany',815,30,24000),('Kontiolahti','Finland',120,32,10000);
INSERT INTO evt VALUES (1,'Antholz','sprint','2024-01-19',7.5,1.2),(2,'Oberhof','pursuit','2024-01-06',12.5,5.8),(3,'Oberhof','mass start','2023-02-19',15,3);
INSERT INTO ath_evt VALUES (1,1,1,0,0,1210,90),(3,1,14,1,2,1302,27),(2,2,3,0,3,2015,60);
