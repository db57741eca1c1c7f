CREATE TABLE brand (brand_id INTEGER PRIMARY KEY, brand_name TEXT, country TEXT, founded INTEGER);
CREATE TABLE mattress (mattress_id INTEGER PRIMARY KEY, brand_id INTEGER REFERENCES brand(brand_id), label TEXT, filling TEXT, firmness TEXT, depth_cm INTEGER, price REAL);
CREATE TABLE shopper (shopper_id INTEGER PRIMARY KEY, full_name TEXT, age INTEGER, town TEXT);
CREATE TABLE purchase (purchase_id INTEGER PRIMARY KEY, shopper_id INTEGER REFERENCES shopper(shopper_id), mattress_id INTEGER REFERENCES mattress(mattress_id), bought_on DATE, delivery_fee REAL);
INSERT INTO brand VALUES (1,'Dormio','Italy',1962),(2,'Nattro','Sweden',1988),(3,'Slumberly','Ireland',2011);
INSERT INTO mattress VALUES (1,1,'Cloud Nine','foam','soft',24,499),(2,2,'Fjord','latex','firm',20,820),(3,3,'Bounce','spring','medium',28,310);
INSERT INTO shopper VALUES (1,'Ida Marsh',67,'Ludlow'),(2,'Ken Obi',29,'Telford'),(3,'Sara Voss',44,'Ludlow');
INSERT INTO purchase VALUES (1,1,2,'2024-02-03',30),(2,2,1,'2023-11-20',0),(3,1,3,'2024-06-14',25);
