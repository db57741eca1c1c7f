CREATE TABLE drv (drv_id INTEGER PRIMARY KEY, nm TEXT, team TEXT, wt_kg INTEGER, rookie TEXT);
INSERT INTO drv VALUES (1,'Nico Falk','Apex',68,'N'),(2,'Ria Patel','Slipstream',55,'Y'),(3,'Ed Boone','Apex',84,'N');
CREATE TABLE trk (trk_id INTEGER PRIMARY KEY, nm TEXT, len_m INTEGER, corners INTEGER, indoor TEXT);
INSERT INTO trk VALUES (1,'Old Hangar',450,11,'Y'),(2,'Heath Park',1200,14,'N'),(3,'Dockside',800,8,'N');
CREATE TABLE res (drv_id INTEGER REFERENCES drv(drv_id), trk_id INTEGER REFERENCES trk(trk_id), race_dt DATE, grid_pos INTEGER, fin_pos INTEGER, best_lap REAL, laps INTEGER, pts INTEGER);
INSERT INTO res VALUES (1,1,'2024-02-18',3,1,31.42,30,25),(2,2,'2024-05-12',1,2,54.9,18,18),(3,2,'2023-09-03',6,NULL,57.3,7,0);
