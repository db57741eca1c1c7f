CREATE TABLE gear (id INTEGER PRIMARY KEY, name TEXT, dept TEXT, owned INTEGER, replacement_cost REAL, watts INTEGER, safety_tested DATE);
CREATE TABLE clients (id INTEGER PRIMARY KEY, name TEXT, segment TEXT, insured INTEGER, billing_email TEXT);
CREATE TABLE bookings (id INTEGER PRIMARY KEY, title TEXT, client_id INTEGER REFERENCES clients(id), status TEXT, out_date DATE, due_back DATE, returned DATE, deposit REAL);
CREATE TABLE booking_items (id INTEGER PRIMARY KEY, booking_id INTEGER REFERENCES bookings(id), gear_id INTEGER REFERENCES gear(id), qty INTEGER, rate REAL, damaged INTEGER);
INSERT INTO gear VALUES (1,'projector','video',6,5200,800,'2024-02-01'),(2,'radio mic','sound',40,450,5,'2023-06-12'),(3,'uplighter','lighting',120,180,60,NULL),(4,'subwoofer','sound',8,2100,1600,'2024-03-03');
INSERT INTO clients VALUES (1,'Brightside','agency',1,'ap@example.com'),(2,'Hope Church','charity',0,NULL),(3,'Zenith','corporate',1,'pay@example.com');
INSERT INTO bookings VALUES (1,'Spring Launch',1,'confirmed','2024-04-10','2024-04-12','2024-04-15',1500),(2,'Winter Fair',2,'provisional','2024-12-06','2024-12-09',NULL,0),(3,'Sales Kickoff',3,'cancelled','2024-01-15','2024-01-17',NULL,800);
INSERT INTO booking_items VALUES (1,1,1,2,350,0),(2,1,2,8,35,1),(3,2,3,24,12,0);
