CREATE TABLE linguist (lng_id INTEGER PRIMARY KEY, lng_name TEXT, lng_native TEXT, lng_rating REAL, lng_sworn INTEGER, lng_nda_date DATE);
CREATE TABLE client (cli_id INTEGER PRIMARY KEY, cli_name TEXT, cli_industry TEXT, cli_vat_no TEXT);
CREATE TABLE job (job_id INTEGER PRIMARY KEY, job_title TEXT, cli_id INTEGER REFERENCES client(cli_id), translator_id INTEGER REFERENCES linguist(lng_id), reviewer_id INTEGER REFERENCES linguist(lng_id), job_target TEXT, job_words INTEGER, job_word_rate REAL, job_deadline DATE);
CREATE TABLE bill (bil_id INTEGER PRIMARY KEY, job_id INTEGER REFERENCES job(job_id), bil_amount REAL, bil_currency TEXT, bil_due DATE, bil_paid_on DATE);
INSERT INTO linguist VALUES (1,'Elke Braun','German',4.8,1,'2021-03-01'),(2,'Luc Morel','French',4.2,0,NULL),(3,'Aiko Mori','Japanese',4.9,0,'2023-08-14');
INSERT INTO client VALUES (1,'Medivance','pharma','GB1123'),(2,'Pixelforge','gaming',NULL),(3,'Hale Partners','legal','GB7781');
INSERT INTO job VALUES (1,'Dosage leaflet',1,1,2,'German',2400,0.16,'2024-04-12'),(2,'Quest dialogue',2,3,NULL,'Japanese',48000,0.12,'2024-09-30'),(3,'Merger contract',3,2,1,'French',9100,0.2,'2024-06-03');
INSERT INTO bill VALUES (1,1,384,'GBP','2024-05-12','2024-05-20'),(2,3,1820,'EUR','2024-07-03',NULL),(3,2,2880,'USD','2024-10-30',NULL);
