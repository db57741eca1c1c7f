CREATE TABLE stylists (id INTEGER PRIMARY KEY, name TEXT, level TEXT, chair_rent REAL, started_on DATE);
CREATE TABLE clients (id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, mobile TEXT, birthday DATE, loyalty_points INTEGER, sms_opt_in INTEGER, referrer_id INTEGER REFERENCES clients(id));
CREATE TABLE services (id INTEGER PRIMARY KEY, name TEXT, category TEXT, price REAL, minutes INTEGER);
CREATE TABLE appointments (id INTEGER PRIMARY KEY, client_id INTEGER REFERENCES clients(id), stylist_id INTEGER REFERENCES stylists(id), service_id INTEGER REFERENCES services(id), booked_for DATE, status TEXT, amount_paid REAL, tip REAL);
INSERT INTO stylists VALUES (1,'Jade','senior',220,'2017-03-01'),(2,'Marco','director',300,'2012-10-15'),(3,'Tilly','trainee',NULL,'2024-09-02');
INSERT INTO clients VALUES (1,'Rachel','Dunne','07700900111','1986-04-22',540,1,NULL),(2,'Imogen','Clark',NULL,'1999-12-09',80,0,1),(3,'Sean','Moy','07700900333','1975-07-30',0,1,1);
INSERT INTO services VALUES (1,'Blow Dry','styling',30,35),(2,'Balayage','colour',160,180),(3,'Beard Trim','barbering',14,15),(4,'Highlights','colour',110,120);
INSERT INTO appointments VALUES (1,1,1,2,'2024-06-14','completed',150,15),(2,2,3,1,'2024-12-20','no show',0,NULL),(3,3,2,3,'2025-01-08','cancelled',NULL,NULL),(4,1,2,4,'2023-11-03','completed',110,10);
