PRAGMA application_id = 1196642636;
CREATE TABLE locations (id INTEGER PRIMARY KEY, name TEXT, kind TEXT, county TEXT, year_built INTEGER);
CREATE TABLE ghosts (id INTEGER PRIMARY KEY, location_id INTEGER REFERENCES locations(id), name TEXT, description TEXT, scare_score INTEGER);
CREATE TABLE witnesses (id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, age INTEGER, sceptic INTEGER);
CREATE TABLE encounters (id INTEGER PRIMARY KEY, ghost_id INTEGER REFERENCES ghosts(id), witness_id INTEGER REFERENCES witnesses(id), date DATE, body TEXT, evidence TEXT);
INSERT INTO locations VALUES (1,'Marsh Abbey','ruin','Norfolk',1240),(2,'Crow Manor','mansion','Kent',1688),(3,'Gallows Bridge','bridge','Kent',1790);
INSERT INTO ghosts VALUES (1,2,'Grey Lady','weeps on the stairs',6),(2,1,'Black Monk','headless and silent',9),(3,2,'Drummer Boy','heard but rarely seen',3);
INSERT INTO witnesses VALUES (1,'Edna','Finch',71,0),(2,'Rob','Tully',33,1),(3,'Isla','Moir',19,0);
INSERT INTO encounters VALUES (1,1,1,'2023-10-31','footsteps and a cold draught','audio'),(2,2,2,'2024-01-06','a shadow by the altar','photo'),(3,1,3,'2024-04-18','the candle blew out',NULL);
