CREATE TABLE fungi (fungus_id INTEGER PRIMARY KEY, common_name TEXT, latin_name TEXT, cap_cm REAL, edible TEXT, host_tree TEXT);
INSERT INTO fungi VALUES (1,'chanterelle','Cantharellus cibarius',8,'yes','beech'),(2,'fly agaric','Amanita muscaria',18,'no','birch'),(3,'puffball','Calvatia gigantea',50,'yes',NULL);
CREATE TABLE woods (wood_id INTEGER PRIMARY KEY, name TEXT, county TEXT, hectares INTEGER);
INSERT INTO woods VALUES (1,'Hollow Copse','Kent',40),(2,'Kings Chase','Devon',310),(3,'Mill Spinney','Kent',12);
CREATE TABLE finds (fungus_id INTEGER REFERENCES fungi(fungus_id), wood_id INTEGER REFERENCES woods(wood_id), found_on DATE, forager TEXT, grams INTEGER);
INSERT INTO finds VALUES (1,1,'2023-09-20','Petra',450),(2,2,'2023-10-04','Colin',120),(3,2,'2024-08-28','Petra',2100);
