CREATE TABLE container (id INTEGER PRIMARY KEY, label TEXT, colour TEXT, litres INTEGER, inside_id INTEGER REFERENCES container(id));
INSERT INTO container VALUES (1,'Old Trunk','brown',150,NULL),(2,'Xmas Box','red',40,1),(3,'Biscuit Tin','blue',3,2);
CREATE TABLE thing (id INTEGER PRIMARY KEY, name TEXT, container_id INTEGER REFERENCES container(id), owner TEXT, qty INTEGER, worth REAL, fragile TEXT, stored DATE);
INSERT INTO thing VALUES (1,'baubles',2,'Mum',30,25,'yes','2024-01-06'),(2,'medals',3,'Grandad',4,300,'no','2015-08-01'),(3,'tent',1,'Ollie',1,80,'no','2022-09-10');
