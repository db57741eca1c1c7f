CREATE TABLE products (sku INTEGER PRIMARY KEY, product_name TEXT, range_name TEXT, unit_cost REAL, trade_price REAL, vegan INTEGER, shelf_life_days INTEGER);
CREATE TABLE rounds (round_id INTEGER PRIMARY KEY, round_name TEXT, driver TEXT, miles INTEGER);
CREATE TABLE stockists (stockist_id INTEGER PRIMARY KEY, stockist_name TEXT, outlet_type TEXT, round_id INTEGER REFERENCES rounds(round_id), credit_limit REAL, balance REAL);
CREATE TABLE order_lines (line_id INTEGER PRIMARY KEY, stockist_id INTEGER REFERENCES stockists(stockist_id), sku INTEGER REFERENCES products(sku), delivery_date DATE, qty INTEGER, price REAL, qty_returned INTEGER);
INSERT INTO products VALUES (1,'croissant','pastry',0.35,0.9,0,1),(2,'baguette','bread',0.3,1.1,1,1),(3,'brownie','cake',0.5,1.4,0,5),(4,'bagel','bread',0.2,0.6,1,3);
INSERT INTO rounds VALUES (1,'Coast','Marek',64),(2,'City','Jo',18),(3,'Valley','Femi',47);
INSERT INTO stockists VALUES (1,'Blue Door','cafe',2,1000,1240),(2,'Pickles','deli',1,2500,300),(3,'Hill Stores','grocer',3,1500,0);
INSERT INTO order_lines VALUES (1,1,1,'2024-10-01',60,0.9,4),(2,2,2,'2024-10-01',40,1.0,0),(3,3,3,'2024-10-02',24,1.4,2);
