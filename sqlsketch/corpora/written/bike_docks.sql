CREATE TABLE docks (dock_id INTEGER PRIMARY KEY, dock_name TEXT, district TEXT, capacity INTEGER);
INSERT INTO docks VALUES (1,'Market Square','Old Town',30),(2,'University','Hillside',48),(3,'Pier Road','Docklands',16);
CREATE TABLE rides (ride_id INTEGER PRIMARY KEY, start_dock_id INTEGER REFERENCES docks(dock_id), end_dock_id INTEGER REFERENCES docks(dock_id), started_at TEXT, duration_min INTEGER, km REAL, is_electric INTEGER, rider TEXT);
INSERT INTO rides VALUES (1,1,2,'2024-06-03 08:15:00',14,3.1,1,'Tariq'),(2,2,3,'2024-06-04 18:02:00',26,5.4,0,'Mona'),(3,3,NULL,'2023-11-11 23:40:00',90,2,0,'Tariq');
