CREATE TABLE shed (shed_id INTEGER PRIMARY KEY, shed_name TEXT, system TEXT, bird_capacity INTEGER, stockperson TEXT);
CREATE TABLE flock (flock_id INTEGER PRIMARY KEY, flock_code TEXT, shed_id INTEGER REFERENCES shed(shed_id), strain TEXT, hens INTEGER, age_weeks INTEGER, lay_rate_pct REAL, vaccinated_on DATE);
CREATE TABLE daily_log (log_id INTEGER PRIMARY KEY, flock_id INTEGER REFERENCES flock(flock_id), log_date DATE, eggs INTEGER, cracked INTEGER, deaths INTEGER, feed_kg REAL);
CREATE TABLE egg_sale (sale_id INTEGER PRIMARY KEY, flock_id INTEGER REFERENCES flock(flock_id), buyer TEXT, size TEXT, dozens INTEGER, price_per_dozen REAL, sold_on DATE, settled INTEGER);
INSERT INTO shed VALUES (1,'Oak','free range',16000,'Huw'),(2,'Birch','barn',32000,'Marta'),(3,'Willow','organic',3000,'Huw');
INSERT INTO flock VALUES (1,'F21',1,'Lohmann',15600,42,93,'2024-01-10'),(2,'F22',2,'Shaver',30100,71,79,'2023-07-04'),(3,'F23',3,'Novogen',2950,19,35,NULL);
INSERT INTO daily_log VALUES (1,1,'2024-07-01',14500,160,3,1900),(2,2,'2024-07-01',23800,610,14,3550),(3,3,'2024-07-02',1030,8,0,310);
INSERT INTO egg_sale VALUES (1,1,'Valley Foods','large',4200,1.55,'2024-07-03',1),(2,2,'Crumbs','medium',900,1.1,'2024-07-04',0),(3,3,'Green Basket','small',70,2.3,'2024-07-05',0);
