CREATE TABLE roofer (roofer_id INTEGER PRIMARY KEY, business_name TEXT, base TEXT, crew_size INTEGER, rating REAL);
CREATE TABLE building (building_id INTEGER PRIMARY KEY, address TEXT, use_type TEXT, roof_sqm INTEGER, year_built INTEGER);
CREATE TABLE covering (covering_id INTEGER PRIMARY KEY, material TEXT, lifespan_years INTEGER, cost_sqm REAL);
CREATE TABLE quote (quote_id INTEGER PRIMARY KEY, roofer_id INTEGER REFERENCES roofer(roofer_id), building_id INTEGER REFERENCES building(building_id), covering_id INTEGER REFERENCES covering(covering_id), amount REAL, status TEXT, issued DATE);
INSERT INTO roofer VALUES (1,'Top Cover','Bath',8,4.6),(2,'Ridge Bros','Frome',3,4.9),(3,'Dry Right','Bath',15,3.8);
INSERT INTO building VALUES (1,'4 Abbey Road','church',620,1840),(2,'19 Canal Street','warehouse',2100,1978),(3,'7 Park Row','school',900,1931);
INSERT INTO covering VALUES (1,'slate',100,95),(2,'felt',20,35),(3,'zinc',70,120);
INSERT INTO quote VALUES (1,1,1,1,71000,'accepted','2024-02-01'),(2,2,1,3,88000,'declined','2024-02-06'),(3,3,2,2,80500,'pending','2023-09-14');
