CREATE TABLE batches (batch_code TEXT, scent TEXT, wax TEXT, poured DATE, made INTEGER, cracked INTEGER, burn_hours REAL, fragrance_pct REAL);
INSERT INTO batches VALUES ('B12','lavender','soy','2024-01-20',24,1,38,8),('B13','cedar','paraffin','2024-02-17',12,0,30,6),('B09','vanilla','coconut','2023-11-04',36,5,NULL,10);
