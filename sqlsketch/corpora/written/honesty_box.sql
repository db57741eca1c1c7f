CREATE TABLE sheet1 (date DATE, item TEXT, qty INTEGER, each REAL);
INSERT INTO sheet1 VALUES ('2024-07-06','courgette',14,0.4),('2024-07-06','posy',3,2.5),('2024-08-17','duck egg',18,0.5),('2023-09-09','cobnut',6,1.8),('2024-08-24','courgette',22,0.25);
