CREATE TABLE trestle (creek TEXT, row_no INTEGER, bags INTEGER, per_bag INTEGER, turned DATE, PRIMARY KEY (creek, row_no));
INSERT INTO trestle VALUES ('Pyefleet',1,40,120,'2024-08-05'),('Pyefleet',2,36,200,'2024-09-03'),('Salcott',1,22,90,'2024-07-22'),('Salcott',2,50,450,NULL);
