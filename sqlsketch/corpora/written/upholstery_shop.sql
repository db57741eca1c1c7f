CREATE TABLE mill (mill_code INTEGER PRIMARY KEY, mill_name TEXT, country TEXT, min_order_m INTEGER, rep_phone TEXT);
CREATE TABLE fabric (fabric_code INTEGER PRIMARY KEY, fabric_name TEXT, mill_code INTEGER REFERENCES mill(mill_code), weave TEXT, shade TEXT, fire_retardant INTEGER, discontinued INTEGER, cost_per_m REAL, metres_left REAL);
CREATE TABLE commission (commission_no INTEGER PRIMARY KEY, customer TEXT, piece TEXT, fabric_code INTEGER REFERENCES fabric(fabric_code), metres_needed REAL, est_hours REAL, actual_hours REAL, charged REAL, outlay REAL, collected_on DATE);
INSERT INTO mill VALUES (1,'Calder Weavers','England',5,'555-0160'),(2,'Tessuti Prato','Italy',20,NULL),(3,'Leie Linens','Belgium',10,NULL);
INSERT INTO fabric VALUES (1,'Moorland',1,'tweed','green',1,0,48,31),(2,'Doge',2,'velvet','blue',0,1,72,0),(3,'Flax Plain',3,'linen','cream',1,0,35,6);
INSERT INTO commission VALUES (1,'Mrs Lacey','armchair',1,7,18,22,1300,870,'2024-04-09'),(2,'Mr Dhillon','sofa',3,16,35,33,2700,1900,NULL),(3,'Ms Frey','footstool',2,1.5,3,6,190,260,'2023-10-21');
