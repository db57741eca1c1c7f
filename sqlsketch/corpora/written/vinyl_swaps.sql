CREATE TABLE collectors (cid INTEGER PRIMARY KEY, name TEXT, city TEXT, verified INTEGER);
INSERT INTO collectors VALUES (1,'Dex','Leeds',1),(2,'Marta','Berlin',1),(3,'Olu','Leeds',0);
CREATE TABLE records (rid INTEGER PRIMARY KEY, title TEXT, artist TEXT, genre TEXT, pressed INTEGER);
INSERT INTO records VALUES (1,'Night Bus','The Lamps','punk',1978),(2,'Blue Hours','Ada Cole','jazz',1961),(3,'Slow Heat','Ada Cole','soul',1969);
CREATE TABLE sales (sid INTEGER PRIMARY KEY, rid INTEGER REFERENCES records(rid), seller_id INTEGER REFERENCES collectors(cid), buyer_id INTEGER REFERENCES collectors(cid), price REAL, shipping REAL, sold_on DATE);
INSERT INTO sales VALUES (1,1,1,2,35,8,'2024-02-01'),(2,2,2,3,120,9,'2024-05-14'),(3,3,3,1,4,5,'2023-09-09');
