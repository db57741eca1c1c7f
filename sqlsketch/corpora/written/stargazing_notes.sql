CREATE TABLE objects (cat_id TEXT PRIMARY KEY, common_name TEXT, obj_type TEXT, constellation TEXT, light_years INTEGER, magnitude REAL);
INSERT INTO objects VALUES ('M42','Great Nebula','nebula','Orion',1344,4),('M45','Pleiades','cluster','Taurus',444,1.6),('M51','Whirlpool','galaxy','Canes Venatici',23000000,8.4);
CREATE TABLE scopes (scope_id INTEGER PRIMARY KEY, model TEXT, aperture_mm REAL, focal_mm REAL, motorised TEXT);
INSERT INTO scopes VALUES (1,'Skyliner',200,1200,'no'),(2,'Redcat',51,250,'yes'),(3,'Nexstar',150,1500,'yes');
CREATE TABLE sightings (cat_id TEXT REFERENCES objects(cat_id), scope_id INTEGER REFERENCES scopes(scope_id), seen_on DATE, observer TEXT, exposure_mins INTEGER, remarks TEXT);
INSERT INTO sightings VALUES ('M42',1,'2024-01-12','Vic',0,'green tint'),('M45',2,'2023-11-18','Hana',90,NULL),('M51',3,'2024-04-09','Vic',240,'faint arms, some cloud');
