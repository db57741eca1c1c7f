CREATE TABLE site (site_id INTEGER PRIMARY KEY, site_name TEXT, region TEXT, water_source TEXT, organic TEXT);
CREATE TABLE tank (tank_id INTEGER PRIMARY KEY, label TEXT, site_id INTEGER REFERENCES site(site_id), volume_m3 REAL, biomass_kg REAL, install_year INTEGER, aerator_on INTEGER);
CREATE TABLE batch (batch_id INTEGER PRIMARY KEY, code TEXT, tank_id INTEGER REFERENCES tank(tank_id), stage TEXT, stocked INTEGER, deaths INTEGER, vaccinated_on DATE, split_from INTEGER REFERENCES batch(batch_id));
INSERT INTO site VALUES (1,'Glenbeg','Argyll','river','Y'),(2,'Ardvar','Sutherland','borehole','N'),(3,'Kinloch','Argyll','loch','N');
INSERT INTO tank VALUES (1,'T1',1,40,1200,2014,1),(2,'T2',2,90,4100,2021,0),(3,'T3',3,25,0,2019,0);
INSERT INTO batch VALUES (1,'GB1',1,'smolt',18000,420,'2024-02-10',NULL),(2,'GB2',2,'parr',30000,0,NULL,1),(3,'AV7',2,'fry',52000,3100,NULL,2);
