CREATE TABLE picks (cove TEXT, date DATE, helpers INTEGER, bags INTEGER, oddest TEXT);
INSERT INTO picks VALUES ('Porth Wen','2024-04-20',14,22,'dentures'),('Shell Bay','2024-09-14',6,9,NULL),('Porth Wen','2023-09-16',21,35,'tuba'),('Seal Gully','2024-04-27',3,4,'doll');
