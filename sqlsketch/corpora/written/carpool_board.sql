PRAGMA application_id = 1196642636;
CREATE TABLE commuters (id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, phone TEXT, rating REAL);
CREATE TABLE meeting_points (id INTEGER PRIMARY KEY, name TEXT, suburb TEXT, sheltered INTEGER);
CREATE TABLE trips (id INTEGER PRIMARY KEY, driver_id INTEGER REFERENCES commuters(id), origin_id INTEGER REFERENCES meeting_points(id), destination_id INTEGER REFERENCES meeting_points(id), date DATE, free_seats INTEGER, contribution REAL, details TEXT);
CREATE TABLE seat_requests (id INTEGER PRIMARY KEY, trip_id INTEGER REFERENCES trips(id), passenger_id INTEGER REFERENCES commuters(id), status TEXT, message TEXT);
INSERT INTO commuters VALUES (1,'Anja','Roth','555-0120',4.9),(2,'Pete','Doyle','555-0133',3.8),(3,'Lila','Benali',NULL,4.5);
INSERT INTO meeting_points VALUES (1,'Old Mill','Eastfield',1),(2,'Science Park','Westgate',0),(3,'Town Hall','Centre',1);
INSERT INTO trips VALUES (1,1,1,2,'2024-09-02',3,4,'no smoking'),(2,2,3,2,'2024-09-03',1,2.5,'room for luggage'),(3,1,2,1,'2024-09-03',0,4,'quiet ride');
INSERT INTO seat_requests VALUES (1,1,3,'accepted','see you there'),(2,2,3,'pending','I may be late'),(3,1,2,'declined','can I bring a bike');
