CREATE TABLE merchants (mid INTEGER PRIMARY KEY, trading_name TEXT, trade TEXT, country TEXT, kyc_ok INTEGER, live_since DATE);
CREATE TABLE txns (txn_id INTEGER PRIMARY KEY, mid INTEGER REFERENCES merchants(mid), txn_date DATE, gross REAL, fee REAL, scheme TEXT, result TEXT, fraud_flag INTEGER);
CREATE TABLE payouts (payout_id INTEGER PRIMARY KEY, mid INTEGER REFERENCES merchants(mid), amount REAL, scheduled DATE, arrived DATE);
INSERT INTO merchants VALUES (1,'Taco Loco','food','Mexico',1,'2020-08-01'),(2,'Pixel Den','gaming','Poland',0,'2024-10-15'),(3,'Bloom Room','gifts','Poland',1,'2022-02-14');
INSERT INTO txns VALUES (1,1,'2024-05-05',42,0.9,'visa','approved',0),(2,2,'2024-11-02',1300,0,'amex','declined',1),(3,3,'2024-02-14',85,1.7,'mastercard','refunded',0);
INSERT INTO payouts VALUES (1,1,3900,'2024-05-10','2024-05-10'),(2,2,760,'2024-11-08',NULL),(3,3,2100,'2024-02-20','2024-02-23');
