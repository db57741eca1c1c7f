CREATE TABLE basket (id INTEGER PRIMARY KEY, name TEXT, hrs REAL, price REAL, stock INTEGER);
CREATE TABLE willow (id INTEGER PRIMARY KEY, name TEXT, bark TEXT, soak_days INTEGER);
CREATE TABLE uses (basket_id INTEGER REFERENCES basket(id), willow_id INTEGER REFERENCES willow(id), rods INTEGER, PRIMARY KEY (basket_id, willow_id));
INSERT INTO basket VALUES (1,'creel',9,95,2),(2,'trug',4,42,7),(3,'hamper',14,160,0);
INSERT INTO willow VALUES (1,'Black Maul','brown',5),(2,'Flanders','red',7),(3,'Dicky Meadows','green',4);
INSERT INTO uses VALUES (1,1,120),(1,2,30),(2,1,60),(3,2,260);
