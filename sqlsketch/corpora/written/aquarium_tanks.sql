CREATE TABLE tank (tank_no INTEGER PRIMARY KEY, exhibit TEXT, gallery INTEGER, circuit INTEGER, litres INTEGER, pumps INTEGER, water TEXT);
CREATE TABLE stock (stock_id INTEGER PRIMARY KEY, tank_no INTEGER REFERENCES tank(tank_no), species TEXT, fish INTEGER, arrival_year INTEGER, source TEXT, unit_cost REAL);
INSERT INTO tank VALUES (4,'Coral Wall',1,7,12000,3,'salt'),(9,'Amazon Pool',2,8,30000,4,'fresh'),(15,'Rock Shore',1,7,2500,1,'salt');
INSERT INTO stock VALUES (1,4,'clownfish',40,2021,'Bali Marine',14),(2,9,'piranha',25,2019,'Manaus Exports',32),(3,4,'tang',12,2023,'Bali Marine',45);
