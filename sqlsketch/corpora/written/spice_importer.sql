CREATE TABLE growers (grower_id INTEGER PRIMARY KEY, grower TEXT, origin TEXT, fairtrade INTEGER, supplying_since INTEGER, agent_email TEXT);
CREATE TABLE spices (spice_id INTEGER PRIMARY KEY, spice TEXT, form TEXT, heat INTEGER, landed_cost REAL, trade_price REAL, stock_kg REAL, reserved_kg REAL, substitute_id INTEGER REFERENCES spices(spice_id));
CREATE TABLE consignments (cons_id INTEGER PRIMARY KEY, grower_id INTEGER REFERENCES growers(grower_id), spice_id INTEGER REFERENCES spices(spice_id), arrived DATE, ordered_kg REAL, received_kg REAL, freight REAL, duty REAL, recall_notice TEXT);
INSERT INTO growers VALUES (1,'Malabar Estates','India',1,2004,'me@example.org'),(2,'Sava Cooperative','Madagascar',1,2020,NULL),(3,'Izmir Baharat','Turkey',0,2013,NULL);
INSERT INTO spices VALUES (1,'paprika','ground',2,4.1,7.5,900,300,NULL),(2,'cayenne','ground',8,5.2,9,0,120,1),(3,'cloves','whole',1,11,19,260,0,NULL);
INSERT INTO consignments VALUES (1,1,2,'2023-10-04',1000,940,620,110,'RN-5'),(2,2,3,'2024-02-19',300,300,480,0,NULL),(3,3,1,'2024-06-07',1200,1230,390,150,NULL);
