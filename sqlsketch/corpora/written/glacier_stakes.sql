CREATE TABLE glacier (gl_id INTEGER PRIMARY KEY, gl_name TEXT, gl_range TEXT, gl_type TEXT, area_1990 REAL, area_now REAL, debris_covered INTEGER, tributary_of INTEGER REFERENCES glacier(gl_id));
CREATE TABLE stake (st_id INTEGER PRIMARY KEY, st_code TEXT, gl_id INTEGER REFERENCES glacier(gl_id), elevation_m INTEGER, drilled_year INTEGER, gps_on INTEGER, lost_date DATE);
CREATE TABLE reading (rd_id INTEGER PRIMARY KEY, st_id INTEGER REFERENCES stake(st_id), rd_year INTEGER, snow_gain_cm REAL, melt_cm REAL, moved_m REAL, observer TEXT);
INSERT INTO glacier VALUES (1,'Storbre','Jotunheimen','valley',14.2,11.8,0,NULL),(2,'Vesle','Jotunheimen','cirque',2.1,1.2,1,1),(3,'Grauferner','Alps','valley',9.5,6.0,1,NULL);
INSERT INTO stake VALUES (1,'S10',1,1650,2012,1,NULL),(2,'V2',2,1900,2021,0,'2023-08-30'),(3,'G5',3,3050,2019,0,NULL);
INSERT INTO reading VALUES (1,1,2022,140,260,18,'Lund'),(2,2,2022,210,190,0,'Lund'),(3,3,2023,95,340,7,'Huber');
