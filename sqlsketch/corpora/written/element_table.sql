CREATE TABLE elements (symbol TEXT, element TEXT, atomic_no INTEGER, category TEXT, density REAL, melt_c REAL, boil_c REAL, radioactive TEXT);
INSERT INTO elements VALUES ('Fe','iron',26,'metal',7.87,1538,2862,'no'),('Ne','neon',10,'noble gas',0.0009,-249,-246,'no'),('U','uranium',92,'actinide',19.1,1132,4131,'yes'),('Br','bromine',35,'halogen',3.1,-7,59,'no');
