CREATE TABLE sites (site_ref INTEGER PRIMARY KEY, site TEXT, business_type TEXT, postcode TEXT, under_contract INTEGER, bait_stations INTEGER, key_holder TEXT);
CREATE TABLE techs (tech_ref INTEGER PRIMARY KEY, tech TEXT, patch TEXT, cert_renewal DATE);
CREATE TABLE products (prod_ref INTEGER PRIMARY KEY, product TEXT, form TEXT, active_pct REAL, restricted INTEGER, cost_per_dose REAL);
CREATE TABLE treatments (treat_ref INTEGER PRIMARY KEY, site_ref INTEGER REFERENCES sites(site_ref), tech_ref INTEGER REFERENCES techs(tech_ref), prod_ref INTEGER REFERENCES products(prod_ref), pest TEXT, treated_on DATE, doses INTEGER, charge REAL, follow_up DATE);
INSERT INTO sites VALUES (1,'Golden Wok','takeaway','LS6',1,8,'Mr Chan'),(2,'Millers Yard','warehouse','LS11',1,40,NULL),(3,'Elm Lodge','care home','BD3',0,0,'Pat Ives');
INSERT INTO techs VALUES (1,'Darren','north','2025-04-01'),(2,'Lucy','south','2024-12-15'),(3,'Imran','west','2026-01-20');
INSERT INTO products VALUES (1,'Rodex','block',0.005,1,1.2),(2,'Roachout','gel',2.15,0,3.5),(3,'Stingless','powder',0.5,0,2);
INSERT INTO treatments VALUES (1,1,1,2,'cockroaches','2024-06-03',6,140,'2024-06-17'),(2,2,2,1,'rats','2024-06-05',30,260,'2024-06-12'),(3,3,3,3,'wasps','2024-08-09',1,65,NULL);
