CREATE TABLE stn (stn_id INTEGER PRIMARY KEY, stn_name TEXT, road TEXT, pumps INTEGER, open_24h INTEGER, car_wash INTEGER, area_mgr TEXT);
CREATE TABLE tank (tank_id INTEGER PRIMARY KEY, stn_id INTEGER REFERENCES stn(stn_id), grade TEXT, capacity_l INTEGER, level_pct REAL, last_filled DATE);
CREATE TABLE fuel_card (card_id INTEGER PRIMARY KEY, holder TEXT, monthly_limit REAL, blocked INTEGER, expires DATE);
CREATE TABLE txn (txn_id INTEGER PRIMARY KEY, tank_id INTEGER REFERENCES tank(tank_id), card_id INTEGER REFERENCES fuel_card(card_id), txn_date DATE, litres REAL, price_per_l REAL, drive_off INTEGER);
INSERT INTO stn VALUES (1,'Crossways','A38',8,1,1,'Helen'),(2,'Moorside','A30',4,0,0,'Baz'),(3,'Junction','M5',16,1,0,'Helen');
INSERT INTO tank VALUES (1,1,'diesel',45000,62,'2024-10-07'),(2,2,'unleaded',22000,14,'2024-09-28'),(3,3,'premium',18000,48,'2024-10-03');
INSERT INTO fuel_card VALUES (1,'Ace Cabs',4000,0,'2025-06-30'),(2,'Tor Haulage',25000,0,'2026-01-31'),(3,'Quickfix',1500,1,'2024-11-30');
INSERT INTO txn VALUES (1,1,2,'2024-10-08',310,1.42,0),(2,2,NULL,'2024-10-08',44,1.37,1),(3,3,1,'2024-10-09',38,1.59,0);
