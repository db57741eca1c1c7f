CREATE TABLE cust (cust_id INTEGER PRIMARY KEY, cust_name TEXT, trade TEXT, rate_per_kg REAL, contract_end DATE, po_ref TEXT);
CREATE TABLE washer (washer_id INTEGER PRIMARY KEY, label TEXT, brand TEXT, max_kg INTEGER, out_of_order INTEGER, install_yr INTEGER);
CREATE TABLE operator (op_id INTEGER PRIMARY KEY, op_name TEXT, shift TEXT, first_aider INTEGER);
CREATE TABLE wash_load (load_id INTEGER PRIMARY KEY, cust_id INTEGER REFERENCES cust(cust_id), washer_id INTEGER REFERENCES washer(washer_id), op_id INTEGER REFERENCES operator(op_id), linen TEXT, kg REAL, temp_c INTEGER, washed_on DATE, rewash INTEGER);
INSERT INTO cust VALUES (1,'Oakview','care home',1.4,'2025-03-31','PO771'),(2,'Luigi Grill','restaurant',1.9,'2024-12-31',NULL),(3,'Serenity','spa',1.6,'2026-01-31','PO902');
INSERT INTO washer VALUES (1,'W1','Miele',32,0,2016),(2,'W2','Girbau',110,1,2011),(3,'W3','Girbau',60,0,2022);
INSERT INTO operator VALUES (1,'Ewa Nowak','early',1),(2,'Des Clarke','night',0),(3,'Lin Yao','late',0);
INSERT INTO wash_load VALUES (1,1,2,1,'sheets',98,75,'2024-04-02',0),(2,2,1,2,'napkins',35,60,'2024-04-02',1),(3,3,3,3,'towels',52,60,'2024-04-03',0);
