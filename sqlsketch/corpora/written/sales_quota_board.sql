CREATE TABLE seller (seller_id INTEGER PRIMARY KEY, seller_name TEXT, patch TEXT, annual_target REAL, commission_pct REAL, start_dt DATE);
CREATE TABLE account (account_id INTEGER PRIMARY KEY, account_name TEXT, vertical TEXT, employees INTEGER, website TEXT, churned INTEGER);
CREATE TABLE opp (opp_id INTEGER PRIMARY KEY, opp_name TEXT, seller_id INTEGER REFERENCES seller(seller_id), account_id INTEGER REFERENCES account(account_id), stage TEXT, deal_value REAL, win_prob REAL, close_dt DATE);
INSERT INTO seller VALUES (1,'Carla Diaz','EMEA',800000,8,'2019-02-01'),(2,'Ben Okoro','APAC',500000,10,'2024-04-15'),(3,'Liv Berg','LATAM',650000,7,'2021-10-04');
INSERT INTO account VALUES (1,'Vantage','insurance',4200,'vantage.example',0),(2,'Orbis','education',150,NULL,1),(3,'Hexa','energy',900,'hexa.example',0);
INSERT INTO opp VALUES (1,'Vantage renewal',1,1,'won',120000,1,'2024-03-28'),(2,'Campus pilot',2,2,'lost',18000,0,'2024-07-10'),(3,'Grid rollout',3,3,'negotiation',260000,0.6,NULL);
