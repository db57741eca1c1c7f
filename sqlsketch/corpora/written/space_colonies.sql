PRAGMA application_id = 1196642636;
CREATE TABLE planets (name TEXT PRIMARY KEY, gravity REAL, climate TEXT, distance REAL);
CREATE TABLE colonies (id INTEGER PRIMARY KEY, planet_name TEXT REFERENCES planets(name), name TEXT, founded_year INTEGER, dome_count INTEGER);
CREATE TABLE settlers (id INTEGER PRIMARY KEY, colony_id INTEGER REFERENCES colonies(id), first_name TEXT, last_name TEXT, occupation TEXT, age INTEGER);
CREATE TABLE transmissions (id INTEGER PRIMARY KEY, sender_id INTEGER REFERENCES settlers(id), title TEXT, body TEXT, priority INTEGER);
INSERT INTO planets VALUES ('Mars',0.38,'arid',1.5),('Verdana',1.1,'tropical',40),('Kryos',0.8,'frozen',72);
INSERT INTO colonies VALUES (1,'Mars','New Dawn',2104,12),(2,'Kryos','Coldharbor',2150,3),(3,'Mars','Red Hollow',2121,7);
INSERT INTO settlers VALUES (1,1,'Ada','Okoro','botanist',34),(2,2,'Yuri','Belov','miner',48),(3,3,'Tess','Lund','medic',29);
INSERT INTO transmissions VALUES (1,1,'Crop report','oxygen output is stable',2),(2,2,'Mayday','reactor leak in sector four',5),(3,2,'Supplies','we need water filters',3);
