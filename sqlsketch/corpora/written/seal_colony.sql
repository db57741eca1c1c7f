CREATE TABLE beaches (beach_id INTEGER PRIMARY KEY, name TEXT, island TEXT, surface TEXT, hectares REAL, num_adults INTEGER, num_pups INTEGER, public_access INTEGER);
CREATE TABLE seals (seal_id INTEGER PRIMARY KEY, name TEXT, species TEXT, sex TEXT, birth_year INTEGER, tag_no TEXT, beach_id INTEGER REFERENCES beaches(beach_id), born_to INTEGER REFERENCES seals(seal_id));
CREATE TABLE rehab_stays (stay_id INTEGER PRIMARY KEY, seal_id INTEGER REFERENCES seals(seal_id), cause TEXT, intake_kg REAL, latest_kg REAL, days INTEGER, care_cost REAL, released_on DATE);
INSERT INTO beaches VALUES (1,'North Haven','Skomer','shingle',2.5,140,62,0),(2,'Long Strand','Ramsey','sand',6,90,0,1),(3,'The Wick','Skomer','rock',0.8,30,34,0);
INSERT INTO seals VALUES (1,'Pebble','grey','F',2009,'A114',1,NULL),(2,'Kelp','grey','F',2017,NULL,1,1),(3,'Bosun','grey','M',2023,'B902',3,2),(4,'Minnow','harbour','M',2021,NULL,2,NULL);
INSERT INTO rehab_stays VALUES (1,3,'malnutrition',14,38,80,2100,'2024-01-20'),(2,2,'entanglement',120,116,12,640,NULL),(3,4,'lungworm',22,31,45,1500,'2022-03-08');
