CREATE TABLE squad (id INTEGER PRIMARY KEY, name TEXT, channel TEXT, cloud_budget REAL, cloud_spend REAL);
CREATE TABLE engineer (id INTEGER PRIMARY KEY, handle TEXT, squad_id INTEGER REFERENCES squad(id), level TEXT, contractor INTEGER);
CREATE TABLE service (id INTEGER PRIMARY KEY, name TEXT, squad_id INTEGER REFERENCES squad(id), language TEXT, coverage_pct REAL, runbook TEXT, deprecated INTEGER);
CREATE TABLE deploy (id INTEGER PRIMARY KEY, service_id INTEGER REFERENCES service(id), engineer_id INTEGER REFERENCES engineer(id), target TEXT, result TEXT, deployed_at DATE, build_secs INTEGER, change_ticket TEXT);
INSERT INTO squad VALUES (1,'Growth','growth-dev',12000,14500),(2,'Platform','plat-help',40000,31000),(3,'Mobile','mob-dev',8000,6200);
INSERT INTO engineer VALUES (1,'jmarsh',1,'senior',0),(2,'tokoro',2,'staff',0),(3,'lbianchi',3,'junior',1);
INSERT INTO service VALUES (1,'signup',1,'Python',71,'wiki/signup',0),(2,'gateway',2,'Rust',88,NULL,0),(3,'notifier',3,'Java',42,NULL,1);
INSERT INTO deploy VALUES (1,1,1,'production','success','2024-11-05',310,'CHG101'),(2,2,2,'staging','failed','2024-11-06',920,NULL),(3,3,3,'production','rolled back','2024-11-06',450,NULL);
