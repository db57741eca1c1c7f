CREATE TABLE line (line_id INTEGER PRIMARY KEY, name TEXT, colour TEXT, track_km REAL, opened INTEGER, driverless TEXT);
CREATE TABLE station (station_id INTEGER PRIMARY KEY, name TEXT, borough TEXT, zone INTEGER, platforms INTEGER, depth_m REAL, annual_entries INTEGER, annual_exits INTEGER);
CREATE TABLE line_station (line_id INTEGER REFERENCES line(line_id), station_id INTEGER REFERENCES station(station_id), stop_order INTEGER, PRIMARY KEY (line_id, station_id));
CREATE TABLE closure (closure_id INTEGER PRIMARY KEY, station_id INTEGER REFERENCES station(station_id), reason TEXT, closed_on DATE, hours REAL);
INSERT INTO line VALUES (1,'Crosstown','red',31.5,1932,'N'),(2,'Orbital','yellow',44,1978,'N'),(3,'Riverside','blue',12.8,2016,'Y');
INSERT INTO station VALUES (1,'Corn Exchange','Oldtown',1,6,28,21000000,20500000),(2,'Zoo Gate','Parkside',3,2,9,3400000,3600000),(3,'Foundry Square','Oldtown',2,4,41,8800000,8700000);
INSERT INTO line_station VALUES (1,1,5),(2,1,1),(2,2,9),(3,3,2);
INSERT INTO closure VALUES (1,1,'overcrowding','2024-07-14',1.5),(2,3,'flooding','2023-10-21',36),(3,3,'strike','2024-02-06',24);
