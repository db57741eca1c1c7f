CREATE TABLE setters (setter_id INTEGER PRIMARY KEY, setter_name TEXT, cert_level INTEGER, day_rate REAL, freelance INTEGER);
CREATE TABLE items (route_number INTEGER PRIMARY KEY, setter_id INTEGER REFERENCES setters(setter_id), colour TEXT, sector INTEGER, line INTEGER, grade INTEGER, holds INTEGER, ascents INTEGER, set_on DATE);
INSERT INTO setters VALUES (1,'Jas Gill',2,180,1),(2,'Marta Ruiz',3,220,0),(3,'Olly Kemp',1,140,1);
INSERT INTO items VALUES (101,1,'green',1,4,5,28,310,'2024-02-01'),(102,2,'black',2,11,8,19,14,'2024-02-15'),(103,1,'green',2,11,4,34,402,'2024-05-20');
