CREATE TABLE milliners (id INTEGER PRIMARY KEY, first_name TEXT, family_name TEXT, apprenticeship_year INTEGER);
CREATE TABLE hats (id INTEGER PRIMARY KEY, name TEXT, fabric TEXT, milliner_id INTEGER REFERENCES milliners(id), brim_cm REAL, crown_cm REAL, cost REAL, trimming_cost_fraction REAL, retail REAL, made INTEGER, sold INTEGER);
CREATE TABLE patrons (id INTEGER PRIMARY KEY, first_name TEXT, family_name TEXT, head_cm REAL);
CREATE TABLE fittings (id INTEGER PRIMARY KEY, hat_id INTEGER REFERENCES hats(id), patron_id INTEGER REFERENCES patrons(id), visit INTEGER, occasion TEXT, band_cm REAL);
INSERT INTO milliners VALUES (1,'Odile','Faure',1994),(2,'Percy','Gill',2011),(3,'Queenie','Ho',2019);
INSERT INTO hats VALUES (1,'Paddock','straw',1,14,9,55,0.4,210,30,26),(2,'Mayfair','felt',2,6,13,70,0.1,180,20,20),(3,'Starling','silk',3,3,7,90,0.6,150,12,2);
INSERT INTO patrons VALUES (1,'Rose','Ingram',56),(2,'Saul','Jacobs',60),(3,'Thea','King',54.5);
INSERT INTO fittings VALUES (1,1,1,1,'races',56),(2,2,2,2,'wedding',59),(3,3,3,3,'wedding',55);
