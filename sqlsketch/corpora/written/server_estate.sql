CREATE TABLE datacenter (dc_id INTEGER PRIMARY KEY, dc_name TEXT, provider TEXT, racks INTEGER);
CREATE TABLE app (app_id INTEGER PRIMARY KEY, app_name TEXT, owner TEXT, customer_facing INTEGER, uptime_pct REAL);
CREATE TABLE host (host_id INTEGER PRIMARY KEY, hostname TEXT, dc_id INTEGER REFERENCES datacenter(dc_id), app_id INTEGER REFERENCES app(app_id), env TEXT, os TEXT, ram_gb INTEGER, disk_used_pct REAL, patched_at DATE);
CREATE TABLE alert (alert_id INTEGER PRIMARY KEY, host_id INTEGER REFERENCES host(host_id), severity TEXT, message TEXT, fired_at DATE, acked_by TEXT, duration_min INTEGER);
INSERT INTO datacenter VALUES (1,'Frankfurt','Rackhaus',12),(2,'Dublin','Colonet',8),(3,'Ashburn','Colonet',20);
INSERT INTO app VALUES (1,'checkout','Yusuf',1,99.95),(2,'payroll','Greta',0,99.2),(3,'catalog',NULL,1,98.7);
INSERT INTO host VALUES (1,'web01',1,1,'prod','Ubuntu',32,61,'2024-08-01'),(2,'db02',2,2,'prod','Windows',256,92,'2023-12-12'),(3,'cache03',3,3,'staging','Debian',64,35,NULL);
INSERT INTO alert VALUES (1,2,'critical','disk full','2024-09-01',NULL,140),(2,1,'warning','high latency','2024-09-03','Yusuf',12),(3,3,'info','rebooted','2024-09-04','Greta',3);
