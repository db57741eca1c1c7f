CREATE TABLE stores (store_id INTEGER PRIMARY KEY, store_name TEXT, town TEXT, floor_sqm INTEGER, num_tills INTEGER, opened DATE);
CREATE TABLE shoppers (shopper_id INTEGER PRIMARY KEY, full_name TEXT, email TEXT, points INTEGER, joined DATE);
CREATE TABLE receipts (receipt_id INTEGER PRIMARY KEY, store_id INTEGER REFERENCES stores(store_id), shopper_id INTEGER REFERENCES shoppers(shopper_id), sold_on DATE, item_count INTEGER, total REAL, tender TEXT, self_checkout INTEGER);
INSERT INTO stores VALUES (1,'Riverside','Derby',1400,12,'2005-03-01'),(2,'Market Square','Lincoln',600,5,'2018-10-12'),(3,'Northgate','Derby',2200,20,'2021-05-20');
INSERT INTO shoppers VALUES (1,'Ann Doyle','ann@gmail.com',820,'2020-01-04'),(2,'Kofi Mensah',NULL,95,'2024-02-11'),(3,'Zoe Park','zp@mail.org',2400,'2017-08-08');
INSERT INTO receipts VALUES (1,1,1,'2024-12-23',41,132.5,'card',0),(2,2,NULL,'2024-07-02',3,6.2,'cash',1),(3,3,3,'2025-01-09',18,54,'voucher',1);
