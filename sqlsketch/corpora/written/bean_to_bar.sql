CREATE TABLE beans (id INTEGER PRIMARY KEY, bean TEXT, bean_type TEXT, origin TEXT, cost REAL);
CREATE TABLE bars (id INTEGER PRIMARY KEY, name TEXT, barcode TEXT, bar_type TEXT, bean_id INTEGER REFERENCES beans(id), cocoa_pct INTEGER, bar_weight INTEGER, total_sold INTEGER);
CREATE TABLE stockists (id INTEGER PRIMARY KEY, name TEXT, type TEXT, city TEXT, bars_stocked INTEGER);
CREATE TABLE bar_orders (id INTEGER PRIMARY KEY, bar_id INTEGER REFERENCES bars(id), stockist_id INTEGER REFERENCES stockists(id), bars INTEGER, cost REAL, order_date DATE, ship_city TEXT);
INSERT INTO beans VALUES (1,'Piura Blanco','criollo','Peru',11.5),(2,'Sambirano','trinitario','Madagascar',9),(3,'Ashanti','forastero','Ghana',4);
INSERT INTO bars VALUES (1,'Midnight','B5501','dark',1,85,70,4100),(2,'Velvet','B5502','milk',2,45,100,9800),(3,'Snowdrop','B5503','white',2,32,70,1500);
INSERT INTO stockists VALUES (1,'Nibs','deli','Leeds',12),(2,'Corner Cup','cafe','York',4),(3,'Larder','deli','Hull',7);
INSERT INTO bar_orders VALUES (1,1,1,60,180,'2024-03-04','Leeds'),(2,2,1,120,300,'2024-04-11','York'),(3,2,2,24,66,'2023-12-01','York');
