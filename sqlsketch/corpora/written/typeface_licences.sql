CREATE TABLE tf_designer (dsg_id INTEGER PRIMARY KEY, dsg_name TEXT, studio_city TEXT, award_ct INTEGER);
CREATE TABLE tf_family (fam_name TEXT PRIMARY KEY, dsg_id INTEGER REFERENCES tf_designer(dsg_id), classif TEXT, yr_issued INTEGER, glyph_ct INTEGER, weight_ct INTEGER, base_price REAL);
CREATE TABLE tf_family_script (fam_name TEXT REFERENCES tf_family(fam_name), script_name TEXT, coverage_pct INTEGER, PRIMARY KEY (fam_name,script_name));
CREATE TABLE tf_use (use_id INTEGER PRIMARY KEY, fam_name TEXT REFERENCES tf_family(fam_name), brand TEXT, medium TEXT, signed_dt DATE, paid REAL);
INSERT INTO tf_designer VALUES (1,'Noor Halabi','Beirut',4),(2,'Wim Dekker','Utrecht',11),(3,'Clara Sosa','Rosario',1);
INSERT INTO tf_family VALUES ('Cedar Text',1,'serif',2016,1450,6,240),('Polder Grotesk',2,'sans',2009,820,9,310),('Pampa Display',3,'slab',2022,390,2,65);
INSERT INTO tf_family_script VALUES ('Cedar Text','Arabic',100),('Cedar Text','Latin',96),('Polder Grotesk','Cyrillic',80),('Polder Grotesk','Greek',72);
INSERT INTO tf_use VALUES (1,'Polder Grotesk','Metro Rail','signage','2021-06-01',18000),(2,'Cedar Text','Daily Star','print','2023-02-14',5200),(3,'Polder Grotesk','Daily Star','web','2024-01-09',2600);
