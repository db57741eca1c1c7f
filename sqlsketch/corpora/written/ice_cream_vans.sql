CREATE TABLE van (van_id INTEGER PRIMARY KEY, nickname TEXT, depot TEXT, fuel TEXT, reg_year INTEGER, chimes_on INTEGER, licence_no TEXT);
CREATE TABLE treat (treat_id INTEGER PRIMARY KEY, treat_name TEXT, style TEXT, flavour TEXT, has_dairy INTEGER, buy_price REAL, sell_price REAL, freezer_qty INTEGER);
CREATE TABLE day_sale (sale_id INTEGER PRIMARY KEY, van_id INTEGER REFERENCES van(van_id), treat_id INTEGER REFERENCES treat(treat_id), pitch TEXT, sold_on DATE, loaded INTEGER, sold INTEGER, melted INTEGER);
INSERT INTO van VALUES (1,'Daisy','Whitby','diesel',2011,1,'W-20'),(2,'Sparky','Filey','electric',2022,0,NULL),(3,'Mabel','Whitby','petrol',2019,1,'W-31');
INSERT INTO treat VALUES (1,'Whippy','cone','vanilla',1,0.6,2.8,300),(2,'Rocket','lolly','strawberry',0,0.4,1.5,0),(3,'Fudge Pot','tub','chocolate',1,1.3,3.5,45);
INSERT INTO day_sale VALUES (1,1,1,'beach','2024-07-20',200,200,0),(2,2,2,'park','2023-08-05',90,61,7),(3,3,3,'market','2024-05-27',50,32,2);
