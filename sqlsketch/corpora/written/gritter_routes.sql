CREATE TABLE depot (depot_id INTEGER PRIMARY KEY, depot TEXT, salt_stock REAL, route_count INTEGER, supervisor TEXT);
CREATE TABLE route (route_id INTEGER PRIMARY KEY, route TEXT, route_name TEXT, depot_id INTEGER REFERENCES depot(depot_id), route_km REAL, priority INTEGER, avg_salt REAL);
CREATE TABLE gritter (gritter_id INTEGER PRIMARY KEY, nickname TEXT, plate TEXT, depot_id INTEGER REFERENCES depot(depot_id), salt_capacity REAL, total_km INTEGER);
CREATE TABLE route_run (run_id INTEGER PRIMARY KEY, route_id INTEGER REFERENCES route(route_id), gritter_id INTEGER REFERENCES gritter(gritter_id), driver TEXT, run_date DATE, salt REAL, km REAL);
INSERT INTO depot VALUES (1,'Millbank',900,7,'Ann Reid'),(2,'Fellside',1400,11,'Col Baird'),(3,'Eastgate',350,2,'Raj Sood');
INSERT INTO route VALUES (1,'R4','Moor Road',2,48,1,6.5),(2,'R7','Town Loop',1,22,2,3),(3,'R9','Coast Spur',1,35,1,4.2);
INSERT INTO gritter VALUES (1,'Frosty','SN19 KLM',1,9,61000),(2,'Big Thaw','SN22 PQR',2,12,24000),(3,'Shaker','SK15 ABD',2,6,98000);
INSERT INTO route_run VALUES (1,1,2,'Col Baird','2024-01-09',7,50),(2,2,1,'Meg Orr','2024-01-10',2.5,22),(3,3,2,'Meg Orr','2023-12-02',5,31);
