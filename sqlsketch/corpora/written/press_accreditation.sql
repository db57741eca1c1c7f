CREATE TABLE outlet (outlet_id INTEGER PRIMARY KEY, outlet_name TEXT, medium TEXT, country TEXT, audience INTEGER);
CREATE TABLE reporter (reporter_id INTEGER PRIMARY KEY, outlet_id INTEGER REFERENCES outlet(outlet_id), reporter_name TEXT, beat TEXT, years_active INTEGER);
CREATE TABLE summit (summit_id INTEGER PRIMARY KEY, summit_name TEXT, host_city TEXT, opening_date DATE, press_seats INTEGER);
CREATE TABLE badge_request (request_id INTEGER PRIMARY KEY, reporter_id INTEGER REFERENCES reporter(reporter_id), summit_id INTEGER REFERENCES summit(summit_id), decision TEXT, fee_paid REAL);
INSERT INTO outlet VALUES (1,'Daily Ledger','print','Canada',400000),(2,'Onda Sur','radio','Chile',950000),(3,'Wirefeed','online','Canada',2100000);
INSERT INTO reporter VALUES (1,1,'Kim Doyle','economics',18),(2,2,'Luz Vega','climate',6),(3,3,'Art Nash','politics',11);
INSERT INTO summit VALUES (1,'Ocean Forum','Lisbon','2023-06-05',200),(2,'Trade Talks','Geneva','2024-02-19',80),(3,'Grain Congress','Geneva','2024-10-01',50);
INSERT INTO badge_request VALUES (1,1,2,'approved',120),(2,2,1,'approved',0),(3,2,2,'refused',120);
