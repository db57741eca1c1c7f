CREATE TABLE salt_barn (barn_id INTEGER PRIMARY KEY, barn_name TEXT, district TEXT, capacity_t REAL, salt_t REAL, roofed INTEGER, backup_barn_id INTEGER REFERENCES salt_barn(barn_id));
CREATE TABLE gritter (gritter_id INTEGER PRIMARY KEY, gritter_name TEXT, barn_id INTEGER REFERENCES salt_barn(barn_id), bought_year INTEGER, has_plough INTEGER, tracker_on INTEGER, breakdowns INTEGER);
CREATE TABLE outing (outing_id INTEGER PRIMARY KEY, gritter_id INTEGER REFERENCES gritter(gritter_id), road_class TEXT, night DATE, planned_km REAL, covered_km REAL, spread_kg REAL, abandon_reason TEXT);
INSERT INTO salt_barn VALUES (1,'Alston','upland',4000,3100,1,NULL),(2,'Brough','upland',1500,0,0,1),(3,'Silloth','coastal',900,900,1,2);
INSERT INTO gritter VALUES (1,'Frosty',1,2014,1,1,4),(2,'Sleet Dreams',2,2022,1,0,0),(3,'Old Salty',3,2009,0,0,7);
INSERT INTO outing VALUES (1,1,'trunk','2024-01-16',110,110,8200,NULL),(2,2,'minor','2023-12-02',70,24,2500,'drifts'),(3,3,'urban','2024-02-08',45,51,2900,NULL);
