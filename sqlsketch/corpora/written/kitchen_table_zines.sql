CREATE TABLE zines (id INTEGER PRIMARY KEY, title TEXT, by_line TEXT, pp INTEGER, sequel_of INTEGER REFERENCES zines(id));
CREATE TABLE sales (zine INTEGER REFERENCES zines(id), fair TEXT, day DATE, qty INTEGER, price REAL);
INSERT INTO zines VALUES (1,'Bus Stop Moss','Ren',16,NULL),(2,'More Moss','Ren',24,1),(3,'Damp Socks','Alba',8,NULL),(4,'Lichen Strikes Back','Alba',32,2);
INSERT INTO sales VALUES (1,'Leeds','2023-11-11',22,3),(2,'Leeds','2024-11-09',15,4),(1,'Cardiff','2024-06-15',9,2.5),(3,'Cardiff','2024-06-15',31,1);
