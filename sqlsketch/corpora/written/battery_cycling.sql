CREATE TABLE design (design_id INTEGER PRIMARY KEY, design_name TEXT, chemistry TEXT, format TEXT, design_year INTEGER, uses_cobalt INTEGER, patent_no TEXT, derived_from INTEGER REFERENCES design(design_id));
CREATE TABLE cell (cell_id INTEGER PRIMARY KEY, serial TEXT, design_id INTEGER REFERENCES design(design_id), plant TEXT, energy_wh REAL, mass_kg REAL, defects INTEGER);
CREATE TABLE cycle_test (test_id INTEGER PRIMARY KEY, cell_id INTEGER REFERENCES cell(cell_id), temp_c INTEGER, cycles INTEGER, target_cycles INTEGER, start_mah REAL, end_mah REAL, cooling_on INTEGER, failure_mode TEXT);
INSERT INTO design VALUES (1,'Aster','NMC','cylindrical',2016,1,'EP-301',NULL),(2,'Borage','LFP','prismatic',2020,0,NULL,1),(3,'Clover','sodium','pouch',2023,0,NULL,2);
INSERT INTO cell VALUES (1,'A001',1,'Ulm',18,0.07,0),(2,'B014',2,'Gdansk',320,1.9,2),(3,'C003',3,'Ulm',60,0.45,0);
INSERT INTO cycle_test VALUES (1,1,45,620,800,5000,3900,0,'venting'),(2,2,25,3200,3000,100000,88000,1,NULL),(3,3,10,1500,1500,20000,18100,1,NULL);
