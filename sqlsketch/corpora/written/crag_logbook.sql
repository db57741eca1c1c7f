CREATE TABLE crags (crag TEXT PRIMARY KEY, rock TEXT, region TEXT, walk_in_mins INTEGER);
INSERT INTO crags VALUES ('Raven Edge','gritstone','Peak',10),('White Scar','limestone','Dales',35),('Sea Walls','granite','Cornwall',20);
CREATE TABLE routes (route_id INTEGER PRIMARY KEY, route_name TEXT, crag TEXT REFERENCES crags(crag), grade INTEGER, height_m INTEGER, bolted INTEGER);
INSERT INTO routes VALUES (1,'Flying Crack','Raven Edge',5,14,0),(2,'Pump House','White Scar',7,28,1),(3,'Salt Arete','Sea Walls',4,60,0);
CREATE TABLE climbers (climber_id INTEGER PRIMARY KEY, name TEXT, club TEXT);
INSERT INTO climbers VALUES (1,'Jess','Vertigo'),(2,'Arun','Vertigo'),(3,'Moss',NULL);
CREATE TABLE ascents (route_id INTEGER REFERENCES routes(route_id), leader_id INTEGER REFERENCES climbers(climber_id), belayer_id INTEGER REFERENCES climbers(climber_id), climbed DATE, falls INTEGER);
INSERT INTO ascents VALUES (1,1,2,'2024-05-04',0),(2,2,3,'2024-06-09',3),(3,1,3,'2023-08-01',0);
