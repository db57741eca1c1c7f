CREATE TABLE shades (shade_code INTEGER PRIMARY KEY, shade_name TEXT, family TEXT, fastness_grade INTEGER, cost_per_kg REAL);
CREATE TABLE entries (lot_number INTEGER PRIMARY KEY, shade_code INTEGER REFERENCES shades(shade_code), vat INTEGER, shift INTEGER, rolls INTEGER, fabric TEXT, dyer TEXT, dyed_on DATE);
CREATE TABLE redyes (lot_number INTEGER PRIMARY KEY, shade_code INTEGER REFERENCES shades(shade_code), vat INTEGER, shift INTEGER, rolls INTEGER, fabric TEXT, dyer TEXT, dyed_on DATE);
INSERT INTO shades VALUES (120,'navy','blue',5,8.2),(135,'sky','blue',3,5.5),(410,'scarlet','red',4,11);
INSERT INTO entries VALUES (2201,120,3,1,14,'cotton','Imran','2024-02-05'),(2202,410,6,2,9,'wool','Beth','2024-02-06'),(2203,120,6,1,20,'linen','Imran','2024-03-12');
INSERT INTO redyes VALUES (2150,410,6,3,4,'wool','Beth','2024-01-10'),(2161,410,3,2,2,'cotton','Luis','2024-01-22'),(2188,135,6,3,7,'wool','Luis','2024-02-01');
