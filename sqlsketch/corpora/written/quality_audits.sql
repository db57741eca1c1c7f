CREATE TABLE plants (plant_cd INTEGER PRIMARY KEY, plant_nm TEXT, region TEXT, num_lines INTEGER, num_employees INTEGER);
CREATE TABLE auditors (auditor_cd INTEGER PRIMARY KEY, auditor_nm TEXT, firm TEXT, day_rate INTEGER);
CREATE TABLE audits (audit_cd INTEGER PRIMARY KEY, plant_cd INTEGER REFERENCES plants(plant_cd), auditor_cd INTEGER REFERENCES auditors(auditor_cd), audit_dt DATE, score INTEGER, verdict TEXT);
CREATE TABLE findings (finding_cd INTEGER PRIMARY KEY, audit_cd INTEGER REFERENCES audits(audit_cd), area TEXT, severity TEXT, days_to_fix INTEGER);
INSERT INTO plants VALUES (1,'Eastgate','Midlands',6,340),(2,'Quayside','North',2,85),(3,'Larkfield','Midlands',9,710);
INSERT INTO auditors VALUES (1,'Bo Chen','Certa',700),(2,'Ada Wren','Normis',950),(3,'Ian Moy','Certa',520);
INSERT INTO audits VALUES (1,1,1,'2023-03-06',88,'pass'),(2,2,2,'2023-10-16',54,'fail'),(3,2,1,'2024-04-22',79,'pass');
INSERT INTO findings VALUES (1,2,'calibration','major',45),(2,2,'training','minor',10),(3,1,'labelling','minor',3);
