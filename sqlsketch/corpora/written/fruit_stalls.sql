CREATE TABLE stall (id INTEGER PRIMARY KEY, name TEXT, aisle INTEGER, rent REAL, rent_deposit_held REAL, since_year INTEGER);
CREATE TABLE fruit (id INTEGER PRIMARY KEY, name TEXT, origin TEXT, organic TEXT);
CREATE TABLE stock (id INTEGER PRIMARY KEY, stall_id INTEGER REFERENCES stall(id), fruit_id INTEGER REFERENCES fruit(id), kg_bought REAL, kg_sold REAL, buy_price REAL, sell_price REAL, market_day DATE);
INSERT INTO stall VALUES (1,'Ripe Now',1,120,300,2009),(2,'Pips',4,85,200,2018),(3,'Sunny Crate',2,140,100,2001);
INSERT INTO fruit VALUES (1,'mango','Peru','N'),(2,'plum','Kent','Y'),(3,'fig','Turkey','Y');
INSERT INTO stock VALUES (1,1,1,40,33,2,3.5,'2024-08-03'),(2,2,2,25,25,1.2,2.4,'2024-08-10'),(3,3,3,15,6,5,4.5,'2024-09-07');
