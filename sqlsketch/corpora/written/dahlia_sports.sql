CREATE TABLE dahlia (id INTEGER PRIMARY KEY, name TEXT, colour TEXT, parent INTEGER REFERENCES dahlia(id), tubers INTEGER);
INSERT INTO dahlia VALUES (1,'Ember','red',NULL,14),(2,'Ember Glow','orange',1,6),(3,'Ashen','white',1,2),(4,'Marmalade','orange',2,9);
