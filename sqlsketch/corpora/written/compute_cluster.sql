CREATE TABLE research_group (group_id INTEGER PRIMARY KEY, group_name TEXT, faculty TEXT, quota_tb REAL, used_tb REAL);
CREATE TABLE cluster_user (user_id INTEGER PRIMARY KEY, login TEXT, group_id INTEGER REFERENCES research_group(group_id), role TEXT, mfa_enabled INTEGER, last_login DATE, vouched_by INTEGER REFERENCES cluster_user(user_id));
CREATE TABLE batch_job (job_id INTEGER PRIMARY KEY, job_name TEXT, user_id INTEGER REFERENCES cluster_user(user_id), queue TEXT, cores INTEGER, gpus INTEGER, hours_requested REAL, hours_run REAL, killed_at DATE);
INSERT INTO research_group VALUES (1,'Plasma','physics',200,188),(2,'Proteomics','biology',80,91),(3,'Turbulence','engineering',150,0);
INSERT INTO cluster_user VALUES (1,'mvogel',1,'staff',1,'2024-09-01',NULL),(2,'tnguyen',2,'student',0,'2024-04-12',1),(3,'rkaur',3,'visitor',0,NULL,2);
INSERT INTO batch_job VALUES (1,'tokamak',1,'long',256,0,72,61,NULL),(2,'foldscan',2,'express',16,4,2,2.5,'2024-04-12'),(3,'meshgen',1,'debug',4,1,1,0.2,NULL);
