CREATE TABLE bouquets (bouquet_id INTEGER PRIMARY KEY, title TEXT, main_flower TEXT, stems INTEGER, seasonal INTEGER);
CREATE TABLE senders (sender_id INTEGER PRIMARY KEY, name TEXT, phone TEXT, corporate INTEGER, first_order DATE);
CREATE TABLE zones (zone_id INTEGER PRIMARY KEY, name TEXT, delivery_fee REAL, same_day INTEGER);
CREATE TABLE orders (order_id INTEGER PRIMARY KEY, sender_id INTEGER REFERENCES senders(sender_id), bouquet_id INTEGER REFERENCES bouquets(bouquet_id), zone_id INTEGER REFERENCES zones(zone_id), occasion TEXT, quantity INTEGER, unit_price REAL, deliver_on DATE, card_message TEXT);
INSERT INTO bouquets VALUES (1,'Red Romance','rose',12,0),(2,'Spring Song','tulip',20,1),(3,'Pure Peace','lily',7,0);
INSERT INTO senders VALUES (1,'Marcus Webb','555-0101',0,'2022-02-12'),(2,'Lark Legal','555-0102',1,'2021-06-01'),(3,'Ida Flynn',NULL,0,'2024-04-03');
INSERT INTO zones VALUES (1,'Old Town',4,1),(2,'Harbour',7.5,1),(3,'Uplands',12,0);
INSERT INTO orders VALUES (1,1,1,1,'anniversary',1,65,'2024-02-14','Love always'),(2,2,2,2,'birthday',6,38,'2024-03-18',NULL),(3,3,3,3,'funeral',2,55,'2024-04-05','With sympathy');
