CREATE TABLE jigsaw (title TEXT, brand TEXT, pcs INTEGER, missing_pcs INTEGER, hours REAL, completed DATE, lent_to TEXT);
INSERT INTO jigsaw VALUES ('Harbour at Dusk','Gibsons',1000,0,11,'2023-12-28',NULL),('Baked Beans','Falcon',500,2,16,'2024-02-04','Aunt May'),('World Map','Gibsons',3000,0,NULL,NULL,NULL);
