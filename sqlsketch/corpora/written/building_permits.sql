CREATE TABLE wards (id INTEGER PRIMARY KEY, name TEXT, population INTEGER, area_km2 REAL, councillor TEXT);
CREATE TABLE contractors (id INTEGER PRIMARY KEY, business_name TEXT, trade TEXT, licence_no TEXT, licence_expiry DATE, suspended INTEGER);
CREATE TABLE permits (id INTEGER PRIMARY KEY, address TEXT, ward_id INTEGER REFERENCES wards(id), contractor_id INTEGER REFERENCES contractors(id), work_type TEXT, project_value REAL, applied_on DATE, issued_on DATE);
CREATE TABLE inspections (id INTEGER PRIMARY KEY, permit_id INTEGER REFERENCES permits(id), inspector TEXT, inspected_on DATE, result TEXT, violations INTEGER, penalty REAL);
INSERT INTO wards VALUES (1,'Eastfield',18200,6.1,'Jo Harkin'),(2,'Millbrook',9400,14.8,'Dev Anand'),(3,'St Annes',23100,3.2,'Paula Reyes');
INSERT INTO contractors VALUES (1,'Apex Builders','general','G-1001','2026-04-30',0),(2,'Topline Roofing','roofer','R-2207','2024-12-31',1),(3,'Volt Bros','electrician','E-3090','2025-08-15',0);
INSERT INTO permits VALUES (1,'22 Elm Close',1,1,'extension',85000,'2024-02-05','2024-03-18'),(2,'5 Quarry Road',2,2,'demolition',30000,'2023-07-10','2023-09-01'),(3,'101 King Street',3,NULL,'new build',2400000,'2024-11-22',NULL);
INSERT INTO inspections VALUES (1,1,'Lomax','2024-06-03','pass',0,NULL),(2,2,'Chaudhry','2023-10-12','fail',4,2500),(3,2,'Lomax','2023-11-20','pass',1,150);
