CREATE TABLE ministry (min_id INTEGER PRIMARY KEY, min_name TEXT, min_head TEXT, min_budget_millions REAL);
CREATE TABLE tender (tnd_id INTEGER PRIMARY KEY, tnd_title TEXT, tnd_category TEXT, tnd_estimate REAL, tnd_published DATE, tnd_deadline DATE, min_id INTEGER REFERENCES ministry(min_id));
CREATE TABLE contractor (con_id INTEGER PRIMARY KEY, con_name TEXT, con_headquarters TEXT, con_employees INTEGER, con_blacklisted INTEGER);
CREATE TABLE bid (bid_id INTEGER PRIMARY KEY, tnd_id INTEGER REFERENCES tender(tnd_id), con_id INTEGER REFERENCES contractor(con_id), bid_amount REAL, bid_quality_score INTEGER, bid_result TEXT);
INSERT INTO ministry VALUES (1,'Defence','Karl Eide',9200),(2,'Education','Lucia Romano',7400),(3,'Justice','Sam Okoro',1800);
INSERT INTO tender VALUES (1,'Barracks Roofing','works',850000,'2024-01-15','2024-03-01',1),(2,'Classroom Laptops','goods',2400000,'2023-09-04','2023-10-20',2),(3,'Court Interpreting','services',600000,'2024-04-02','2024-05-10',3);
INSERT INTO contractor VALUES (1,'Norbuild','Bergen',420,0),(2,'Datavia','Oslo',95,0),(3,'Quickfix Group','Oslo',18,1);
INSERT INTO bid VALUES (1,1,1,810000,88,'won'),(2,1,3,640000,41,'lost'),(3,2,2,2550000,79,'won');
