CREATE TABLE drugs (id INTEGER PRIMARY KEY, name TEXT, form TEXT, strength_mg INTEGER, unit_price REAL, units_in_stock INTEGER, is_controlled INTEGER, expires_on DATE);
CREATE TABLE patients (id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, born_on DATE, allergy TEXT, postcode TEXT, fee_exempt INTEGER);
CREATE TABLE prescribers (id INTEGER PRIMARY KEY, name TEXT, practice TEXT, specialty TEXT);
CREATE TABLE prescriptions (id INTEGER PRIMARY KEY, patient_id INTEGER REFERENCES patients(id), prescriber_id INTEGER REFERENCES prescribers(id), drug_id INTEGER REFERENCES drugs(id), quantity INTEGER, refills_left INTEGER, written_on DATE, collected_on DATE);
INSERT INTO drugs VALUES (1,'Amoxicillin','capsule',500,0.4,800,0,'2025-06-30'),(2,'Morphine','injection',10,6.2,25,1,'2026-01-31'),(3,'Ibuprofen','tablet',200,0.08,3000,0,'2027-03-31'),(4,'Metformin','tablet',850,0.15,0,0,'2025-11-30');
INSERT INTO patients VALUES (1,'Doris','Hale','1941-08-19','penicillin','LS6 2AB',1),(2,'Kofi','Mensah','1988-01-30',NULL,'LS1 4DD',0),(3,'Mia','Rossi','2016-05-05','latex','BD3 9QT',1);
INSERT INTO prescribers VALUES (1,'Dr Anand','Elm Surgery','general practice'),(2,'Dr Weiss','City Clinic','oncology'),(3,'Dr Boyle','Elm Surgery','paediatrics');
INSERT INTO prescriptions VALUES (1,1,2,2,5,0,'2024-10-01','2024-10-01'),(2,2,1,4,56,3,'2024-12-12',NULL),(3,3,3,1,21,0,'2023-02-07','2023-02-08');
