CREATE TABLE wagons (wagon_no INTEGER PRIMARY KEY, wagon_type TEXT, built INTEGER, tare_t REAL, max_gross_t REAL, axles INTEGER);
CREATE TABLE shippers (shipper_id INTEGER PRIMARY KEY, company TEXT, sector TEXT);
CREATE TABLE hauls (haul_id INTEGER PRIMARY KEY, wagon_no INTEGER REFERENCES wagons(wagon_no), shipper_id INTEGER REFERENCES shippers(shipper_id), from_yard TEXT, to_yard TEXT, tonnes REAL, rate_per_tonne REAL, km INTEGER, empty_return_km INTEGER, left_on DATE);
INSERT INTO wagons VALUES (11,'hopper',1994,22,90,4),(12,'tanker',2008,26,88,4),(13,'flatbed',2016,14,45,2);
INSERT INTO shippers VALUES (1,'Norcem','cement'),(2,'Ferrum','steel'),(3,'Agrola','grain');
INSERT INTO hauls VALUES (1,11,1,'Toton','Crewe',60,9,110,40,'2024-03-02'),(2,12,3,'Crewe','Mossend',55,14,380,400,'2024-05-19'),(3,13,2,'Margam','Toton',28,12,270,0,'2023-11-07');
