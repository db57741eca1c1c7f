CREATE TABLE office (office_id INTEGER PRIMARY KEY, office_name TEXT, desks INTEGER, it_contact TEXT);
CREATE TABLE employee (emp_id INTEGER PRIMARY KEY, display_name TEXT, dept TEXT, office_id INTEGER REFERENCES office(office_id), mfa_enabled INTEGER, last_login DATE, is_leaver INTEGER);
CREATE TABLE vendor (vendor_id INTEGER PRIMARY KEY, vendor_name TEXT, discount_pct REAL, support_phone TEXT);
CREATE TABLE device (device_id INTEGER PRIMARY KEY, asset_tag TEXT, kind TEXT, emp_id INTEGER REFERENCES employee(emp_id), vendor_id INTEGER REFERENCES vendor(vendor_id), cost REAL, warranty_end DATE, encrypted INTEGER, battery_health_pct INTEGER);
INSERT INTO office VALUES (1,'Austin',140,'Reggie'),(2,'Toronto',60,'Mina'),(3,'Warsaw',85,NULL);
INSERT INTO employee VALUES (1,'Chloe Nash','Design',1,1,'2024-11-04',0),(2,'Igor Wolny','Engineering',3,0,'2024-06-28',1),(3,'Ray Dutta','Sales',2,1,NULL,0);
INSERT INTO vendor VALUES (1,'Dell',18,'555-0170'),(2,'Apple',6,'555-0171'),(3,'Lenovo',22,NULL);
INSERT INTO device VALUES (1,'LT0042','laptop',1,2,2400,'2026-03-01',1,94),(2,'LT0077','laptop',2,3,1350,'2024-12-15',0,61),(3,'MN0310','monitor',NULL,1,280,'2025-08-20',0,NULL),(4,'TB0009','tablet',3,2,650,'2025-01-10',1,83);
