CREATE TABLE distillery (distillery_id INTEGER PRIMARY KEY, distillery TEXT, region TEXT, stills INTEGER, casks_filled INTEGER);
CREATE TABLE cask_type (type_code TEXT PRIMARY KEY, cask_type TEXT, type_litres INTEGER, wood TEXT);
CREATE TABLE cask (cask_id INTEGER PRIMARY KEY, cask_number INTEGER, distillery_id INTEGER REFERENCES distillery(distillery_id), type_code TEXT REFERENCES cask_type(type_code), fill_year INTEGER, fill_strength REAL, litres_left REAL, stored_region TEXT);
CREATE TABLE bottling (bottling_id INTEGER PRIMARY KEY, bottling_name TEXT, cask_id INTEGER REFERENCES cask(cask_id), bottler TEXT, bottled_year INTEGER, strength REAL, bottles INTEGER, bottle_price REAL);
INSERT INTO distillery VALUES (1,'Glen Arran','Highland',4,5200),(2,'Port Skerry','Islay',2,1800),(3,'Lowburn','Lowland',6,9000);
INSERT INTO cask_type VALUES ('HHD','hogshead',250,'oak'),('BT','butt',500,'oak'),('QC','quarter',125,'chestnut');
INSERT INTO cask VALUES (1,4471,1,'HHD',2005,63.5,40,'Lowland'),(2,209,2,'BT',1998,68,0,'Islay'),(3,8810,1,'QC',2016,63.5,110,'Highland');
INSERT INTO bottling VALUES (1,'Heather Dew',1,'Cadell',2020,54.2,210,95),(2,'Old Smoke',2,'Murray Hill',2019,49,480,240),(3,'Last Drop',2,'Cadell',2023,46,60,400);
