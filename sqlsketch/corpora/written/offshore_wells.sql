CREATE TABLE fields (fld_id INTEGER PRIMARY KEY, fld_name TEXT, basin TEXT, hydrocarbon TEXT, discovery_yr INTEGER, reserves_mmboe REAL, water_depth_m INTEGER);
CREATE TABLE companies (co_id INTEGER PRIMARY KEY, co_name TEXT, nationality TEXT, market_value REAL);
CREATE TABLE licence_shares (fld_id INTEGER REFERENCES fields(fld_id), co_id INTEGER REFERENCES companies(co_id), stake_pct REAL, PRIMARY KEY (fld_id, co_id));
CREATE TABLE wells (well_id INTEGER PRIMARY KEY, well_name TEXT, fld_id INTEGER REFERENCES fields(fld_id), purpose TEXT, drilled_date DATE, total_depth_m INTEGER, barrels_per_day INTEGER);
INSERT INTO fields VALUES (1,'Puffin','Viking','oil',1974,820,140),(2,'Skua','Viking','gas',1996,210,95),(3,'Orca','Rockall','oil',2011,460,1100);
INSERT INTO companies VALUES (1,'Norpet','Norwegian',71),(2,'Caledon Energy','British',18),(3,'Delta Gas','Dutch',33);
INSERT INTO licence_shares VALUES (1,1,60),(1,2,40),(2,3,100),(3,1,55);
INSERT INTO wells VALUES (1,'P-12',1,'production','2008-06-14',3400,9200),(2,'S-3',2,'injection','2015-02-03',2700,0),(3,'O-1',3,'exploration','2011-08-29',5100,0);
