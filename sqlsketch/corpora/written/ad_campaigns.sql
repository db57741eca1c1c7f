CREATE TABLE clients (id INTEGER PRIMARY KEY, name TEXT, industry TEXT, account_manager TEXT, on_retainer INTEGER);
CREATE TABLE campaigns (id INTEGER PRIMARY KEY, name TEXT, client_id INTEGER REFERENCES clients(id), objective TEXT, budget REAL, spent REAL, starts_on DATE, ends_on DATE);
CREATE TABLE ads (id INTEGER PRIMARY KEY, campaign_id INTEGER REFERENCES campaigns(id), headline TEXT, channel TEXT, format TEXT, impressions INTEGER, clicks INTEGER, is_paused INTEGER);
CREATE TABLE leads (id INTEGER PRIMARY KEY, ad_id INTEGER REFERENCES ads(id), email TEXT, country TEXT, captured_at DATETIME, score INTEGER, converted INTEGER);
INSERT INTO clients VALUES (1,'Fizzco','drinks','Tess Moran',1),(2,'Urbanstep','footwear','Ali Demir',0),(3,'Lumo','beauty','Tess Moran',1);
INSERT INTO campaigns VALUES (1,'Summer Splash',1,'awareness',40000,43500,'2024-06-01','2024-08-31'),(2,'Black Friday',2,'sales',25000,19000,'2024-11-15','2024-12-02'),(3,'Glow Up',3,'retention',8000,1200,'2025-01-05',NULL);
INSERT INTO ads VALUES (1,1,'Cool down for less','Instagram','video',900000,12000,0),(2,2,'Free shipping all week','Google','banner',350000,9100,1),(3,3,'Your skin, brighter','TikTok','carousel',42000,380,0);
INSERT INTO leads VALUES (1,1,'kim@yahoo.com','Canada','2024-06-12 10:15:00',72,1),(2,2,'rob@mail.example','Ireland','2024-11-29 21:03:00',35,0),(3,2,NULL,'Australia','2024-11-30 08:40:00',90,1);
