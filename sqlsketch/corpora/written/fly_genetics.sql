CREATE TABLE gene (symbol TEXT PRIMARY KEY, gene_long_name TEXT, chrom TEXT, len_bp INTEGER, exon_n INTEGER, pathway TEXT);
CREATE TABLE lab (lab_id INTEGER PRIMARY KEY, lab_head TEXT, univ TEXT, n_staff INTEGER);
CREATE TABLE strain (stock_no TEXT PRIMARY KEY, symbol TEXT REFERENCES gene(symbol), lab_id INTEGER REFERENCES lab(lab_id), method TEXT, eye_col TEXT, made_yr INTEGER, vial_n INTEGER);
CREATE TABLE strain_assay (assay_no INTEGER PRIMARY KEY, stock_no TEXT REFERENCES strain(stock_no), diet TEXT, temp_c INTEGER, fly_n INTEGER, life_days REAL, eggs_day REAL);
INSERT INTO gene VALUES ('per','period','X',7200,8,'circadian'),('foxo','forkhead box O','3R',31000,11,'insulin'),('InR','insulin receptor','3R',49000,13,'insulin');
INSERT INTO lab VALUES (1,'Greta Sand','Uppsala',12),(2,'Wei Lim','Singapore',7),(3,'Paulo Reis','Porto',4);
INSERT INTO strain VALUES ('S1','per',1,'CRISPR','red',2019,14),('S2','foxo',2,'RNAi','white',2015,6),('S3','foxo',1,'CRISPR','orange',2022,2);
INSERT INTO strain_assay VALUES (1,'S1','standard',25,120,54,31),(2,'S2','high sugar',25,90,38,18),(3,'S2','standard',18,100,81,12);
