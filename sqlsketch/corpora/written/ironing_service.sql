CREATE TABLE cust (cust_id INTEGER PRIMARY KEY, cust_fname TEXT, cust_lname TEXT, cust_zone INTEGER, cust_floor INTEGER);
CREATE TABLE presser (prs_id INTEGER PRIMARY KEY, prs_fname TEXT, prs_lname TEXT, prs_wage REAL);
CREATE TABLE basket (bsk_id INTEGER PRIMARY KEY, cust_id INTEGER REFERENCES cust(cust_id), prs_id INTEGER REFERENCES presser(prs_id), garment TEXT, items INTEGER, returned_items_count INTEGER, item_price REAL, hours REAL, promised_on DATE, delivered_on DATE);
INSERT INTO cust VALUES (1,'Hilda','Marr',1,4),(2,'Ike','Nwosu',3,1),(3,'Jill','Overy',2,7);
INSERT INTO presser VALUES (1,'Lucia','Paz',13),(2,'Mick','Rudd',12.5),(3,'Nga','Vu',14);
INSERT INTO basket VALUES (1,1,1,'shirts',15,15,1.8,1.5,'2024-05-03','2024-05-03'),(2,2,2,'sheets',6,5,3,1,'2024-05-07','2024-05-09'),(3,3,3,'trousers',10,10,2.2,1.2,'2024-06-12','2024-06-11');
