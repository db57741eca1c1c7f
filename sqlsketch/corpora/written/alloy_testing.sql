CREATE TABLE alloy (desig TEXT PRIMARY KEY, trade_nm TEXT, base_metal TEXT, rho REAL, melt_c INTEGER, usd_kg REAL);
CREATE TABLE alloy_addition (desig TEXT REFERENCES alloy(desig), elem TEXT, wt_pct REAL, PRIMARY KEY (desig,elem));
CREATE TABLE melt (heat_no TEXT PRIMARY KEY, desig TEXT REFERENCES alloy(desig), mill TEXT, melt_dt DATE, tonnes REAL);
CREATE TABLE melt_coupon (cpn_id INTEGER PRIMARY KEY, heat_no TEXT REFERENCES melt(heat_no), treatment TEXT, uts_mpa INTEGER, yield_mpa INTEGER, elong_pct REAL, hv INTEGER, verdict TEXT);
INSERT INTO alloy VALUES ('X316','Marinox','iron',8,1390,4.2),('T64','Aerotan','titanium',4.43,1650,31),('N718','Hotalloy','nickel',8.19,1330,48);
INSERT INTO alloy_addition VALUES ('X316','chromium',17),('X316','molybdenum',2.5),('T64','vanadium',4),('N718','chromium',19);
INSERT INTO melt VALUES ('H71','X316','Sheffield','2024-01-17',60),('H72','T64','Linz','2024-03-08',4.5),('H73','X316','Linz','2023-09-26',75);
INSERT INTO melt_coupon VALUES (1,'H71','annealed',580,270,50,155,'pass'),(2,'H72','aged',1100,1020,9,380,'pass'),(3,'H73','quenched',490,190,31,170,'fail');
