CREATE TABLE users (uid INTEGER PRIMARY KEY, fullname TEXT, division TEXT, site TEXT, active INTEGER);
CREATE TABLE assets (tag TEXT PRIMARY KEY, kind TEXT, maker TEXT, ram_gb INTEGER, cost REAL, bought DATE, warranty_end DATE, encrypted TEXT, uid INTEGER REFERENCES users(uid));
CREATE TABLE repairs (rid INTEGER PRIMARY KEY, tag TEXT REFERENCES assets(tag), fault TEXT, logged DATE, fixed DATE, cost REAL);
INSERT INTO users VALUES (1,'Ellie Ward','Legal','Glasgow',1),(2,'Hugo Brandt','Sales','Berlin',0),(3,'Noor Ali','Research','Glasgow',1);
INSERT INTO assets VALUES ('LT01','laptop','Lenovo',16,1150,'2021-04-06','2024-04-06','Y',1),('PH07','phone','Samsung',8,640,'2023-09-12','2025-09-12','N',2),('LT09','laptop','Dell',32,1900,'2024-02-20','2027-02-20','Y',NULL);
INSERT INTO repairs VALUES (1,'LT01','battery','2023-11-02','2023-11-09',95),(2,'PH07','cracked screen','2024-06-17',NULL,180),(3,'LT01','keyboard','2024-08-01','2024-08-03',70);
