CREATE TABLE guides (guide_id INTEGER PRIMARY KEY, fname TEXT, lname TEXT, certified_in INTEGER);
CREATE TABLE paddlers (paddler_id INTEGER PRIMARY KEY, fname TEXT, lname TEXT, age INTEGER, skill_level INTEGER);
CREATE TABLE trips (trip_id INTEGER PRIMARY KEY, trip_name TEXT, guide_id INTEGER REFERENCES guides(guide_id), start_point TEXT, end_point TEXT, rapids_class INTEGER, places INTEGER, places_taken INTEGER, fare REAL);
CREATE TABLE signups (trip_id INTEGER REFERENCES trips(trip_id), paddler_id INTEGER REFERENCES paddlers(paddler_id), amount_paid REAL, signed_on DATE);
INSERT INTO guides VALUES (1,'Nell','Rowan',2010),(2,'Arne','Dahl',2018),(3,'Tomas','Rey',2022);
INSERT INTO paddlers VALUES (1,'Gina','Holt',34,3),(2,'Max','Ebert',16,1),(3,'Sofia','Lund',52,4);
INSERT INTO trips VALUES (1,'Gorge Run',1,'High Weir','Mill Pool',4,8,8,95),(2,'Lazy Loop',2,'Mill Pool','Mill Pool',1,14,9,35),(3,'Estuary Dash',3,'Stone Bridge','Salt Quay',2,10,4,60);
INSERT INTO signups VALUES (1,3,95,'2024-04-02'),(2,2,20,'2024-06-15'),(3,1,60,'2024-06-21');
