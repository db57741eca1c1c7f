CREATE TABLE consignors (consignor_id INTEGER PRIMARY KEY, name TEXT, county TEXT, is_dealer INTEGER, email TEXT);
CREATE TABLE sales (sale_id INTEGER PRIMARY KEY, title TEXT, saleroom TEXT, held_on DATE, online_only INTEGER);
CREATE TABLE lots (lot_id INTEGER PRIMARY KEY, title TEXT, department TEXT, sale_id INTEGER REFERENCES sales(sale_id), consignor_id INTEGER REFERENCES consignors(consignor_id), estimate REAL, hammer REAL, premium REAL, num_bids INTEGER);
INSERT INTO consignors VALUES (1,'Edith Crane','Kent',0,NULL),(2,'Fox Antiques','Surrey',1,'fox@example.org'),(3,'Hugh Dacre','Kent',0,'hd@example.org');
INSERT INTO sales VALUES (1,'Spring Interiors','Lewes','2024-04-18',0),(2,'Winter Attic','Rye','2023-12-05',1),(3,'Fine Things','Lewes','2024-09-12',0);
INSERT INTO lots VALUES (1,'Oak dresser','furniture',1,1,800,1250,300,14),(2,'Georgian ladle','silver',2,2,200,NULL,NULL,0),(3,'Pearl choker','jewellery',3,3,3000,2600,620,5);
