CREATE TABLE box_sizes (box_id INTEGER PRIMARY KEY, label TEXT, weekly_fee REAL, feeds INTEGER, organic TEXT);
CREATE TABLE households (hh_id INTEGER PRIMARY KEY, contact TEXT, district TEXT, box_id INTEGER REFERENCES box_sizes(box_id), signup_date DATE, cancel_date DATE, cancel_reason TEXT, phone TEXT);
CREATE TABLE charges (charge_id INTEGER PRIMARY KEY, hh_id INTEGER REFERENCES households(hh_id), charged_on DATE, amount REAL, failed INTEGER);
INSERT INTO box_sizes VALUES (1,'Solo',11,1,'N'),(2,'Family',24,4,'Y'),(3,'Feast',35,6,'Y');
INSERT INTO households VALUES (1,'Nora Quinn','Easton',2,'2021-03-08',NULL,NULL,'07700 1'),(2,'Sam Idris','Clifton',1,'2023-07-01','2024-02-12','too expensive',NULL),(3,'Bea Lund','Redland',3,'2022-11-15','2024-08-01','moved','07700 3');
INSERT INTO charges VALUES (1,1,'2024-05-06',24,0),(2,2,'2024-02-05',11,1),(3,3,'2024-07-22',35,0);
