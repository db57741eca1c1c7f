CREATE TABLE distillery (distillery_id INTEGER PRIMARY KEY, name TEXT, region TEXT, established INTEGER, in_production INTEGER);
CREATE TABLE cask (cask_id INTEGER PRIMARY KEY, cask_mark TEXT, distillery_id INTEGER REFERENCES distillery(distillery_id), wood TEXT, peated INTEGER, fill_year INTEGER, litres_filled REAL, litres_now REAL, owner TEXT, reracked_from INTEGER REFERENCES cask(cask_id));
CREATE TABLE bottling (bottling_id INTEGER PRIMARY KEY, label TEXT, cask_id INTEGER REFERENCES cask(cask_id), abv REAL, bottles INTEGER, bottles_sold INTEGER, price REAL, medal TEXT);
INSERT INTO distillery VALUES (1,'Glen Orrin','Speyside',1897,1),(2,'Port Sgail','Islay',1825,0),(3,'Dunmore','Highland',2020,1);
INSERT INTO cask VALUES (1,'K101',1,'bourbon',0,2008,200,0,NULL,NULL),(2,'K205',1,'sherry',0,2019,160,141,'Malt Circle',1),(3,'P77',2,'sherry',1,1998,500,310,NULL,NULL);
INSERT INTO bottling VALUES (1,'Orchard Dram',1,46,40,40,70,NULL),(2,'Last Smoke',3,54.2,120,85,480,'gold'),(3,'Dark Fruit',2,58,20,0,95,NULL);
