CREATE TABLE bodies (body_id INTEGER PRIMARY KEY, name TEXT, kind TEXT, radius_km REAL, period_days REAL, discoverer TEXT, has_atmosphere INTEGER, orbits_id INTEGER REFERENCES bodies(body_id));
INSERT INTO bodies VALUES (1,'Sun','star',696000,NULL,NULL,1,NULL),(2,'Saturn','planet',58232,10759,NULL,1,1),(3,'Titan','moon',2575,16,'Huygens',1,2),(4,'Rhea','moon',764,4.5,'Cassini',0,2),(5,'Mars','planet',3390,687,NULL,1,1);
CREATE TABLE probes (probe TEXT PRIMARY KEY, agency TEXT, target_id INTEGER REFERENCES bodies(body_id), launched DATE, cost_millions REAL);
INSERT INTO probes VALUES ('Viking','NASA',5,'1975-08-20',1000),('Mangalyaan','ISRO',5,'2013-11-05',74),('Ulysses','ESA',1,'1990-10-06',250);
