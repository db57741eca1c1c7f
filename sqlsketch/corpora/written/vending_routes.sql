CREATE TABLE locations (location_id INTEGER PRIMARY KEY, location_name TEXT, setting TEXT, daily_footfall INTEGER, rev_share_pct REAL);
CREATE TABLE machines (machine_id INTEGER PRIMARY KEY, serial TEXT, location_id INTEGER REFERENCES locations(location_id), contactless INTEGER, state TEXT, fill_pct INTEGER, last_refill DATE, refiller TEXT);
CREATE TABLE snacks (snack_id INTEGER PRIMARY KEY, snack_name TEXT, kind TEXT, kcal INTEGER, contains_nuts INTEGER);
CREATE TABLE daily_sales (id INTEGER PRIMARY KEY, machine_id INTEGER REFERENCES machines(machine_id), snack_id INTEGER REFERENCES snacks(snack_id), day DATE, units INTEGER, price REAL);
INSERT INTO locations VALUES (1,'St Lukes','hospital',5200,12),(2,'Central Station','transport',31000,25),(3,'Park High','school',1100,5);
INSERT INTO machines VALUES (1,'VM100',1,1,'online',72,'2024-09-09','Dina'),(2,'VM200',2,1,'jammed',18,'2024-09-02','Otis'),(3,'VM300',3,0,'offline',45,'2024-08-26','Dina');
INSERT INTO snacks VALUES (1,'cola','drink',139,0),(2,'peanut bar','candy',250,1),(3,'pretzels','savoury',110,0);
INSERT INTO daily_sales VALUES (1,1,1,'2024-09-10',34,1.8),(2,2,2,'2024-09-10',51,1.5),(3,3,3,'2024-09-11',9,1.2);
