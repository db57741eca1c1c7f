CREATE TABLE br_owner (own_cd TEXT PRIMARY KEY, own_name TEXT, own_level TEXT, maint_budget REAL);
CREATE TABLE br_struct (struct_ref TEXT PRIMARY KEY, struct_name TEXT, form TEXT, crosses TEXT, yr_built INTEGER, span_count INTEGER, span_max_m REAL, aadt INTEGER, own_cd TEXT REFERENCES br_owner(own_cd));
CREATE TABLE br_insp (insp_id INTEGER PRIMARY KEY, struct_ref TEXT REFERENCES br_struct(struct_ref), insp_by TEXT, insp_on DATE, deck_rating INTEGER, pier_rating INTEGER);
CREATE TABLE br_insp_defect (def_id INTEGER PRIMARY KEY, insp_id INTEGER REFERENCES br_insp(insp_id), def_type TEXT, component TEXT, sev TEXT, est_fix_cost REAL);
INSERT INTO br_owner VALUES ('HW','Highways Agency','national',9000000),('RC','Ribble County','local',650000),('NR','North Rail','national',4200000);
INSERT INTO br_struct VALUES ('B1','Kings Viaduct','arch','River Lune',1868,11,18,4200,'NR'),('B2','Estuary Crossing','suspension','River Wyre',1974,3,610,58000,'HW'),('B3','Mill Lane Bridge','beam','canal',1999,1,14,900,'RC');
INSERT INTO br_insp VALUES (1,'B1','Cath Doyle','2023-05-16',6,4),(2,'B2','Omar Said','2024-03-04',7,8),(3,'B1','Omar Said','2024-06-12',5,4);
INSERT INTO br_insp_defect VALUES (1,1,'crack','pier','high',120000),(2,2,'corrosion','cable','medium',800000),(3,3,'scour','pier','high',260000);
