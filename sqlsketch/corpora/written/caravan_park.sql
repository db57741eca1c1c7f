CREATE TABLE main (id INTEGER PRIMARY KEY, surname TEXT, home_town TEXT, pitch INTEGER, field INTEGER, dogs INTEGER, arrived DATE);
CREATE TABLE owners (id INTEGER PRIMARY KEY, surname TEXT, home_town TEXT, pitch INTEGER, field INTEGER, dogs INTEGER, arrived DATE);
CREATE TABLE gas_sales (sale_no INTEGER PRIMARY KEY, camper_id INTEGER REFERENCES main(id), gas TEXT, bottles INTEGER, till INTEGER, paid REAL);
INSERT INTO main VALUES (1,'Tindall','Hull',22,1,1,'2024-07-05'),(2,'Mercer','Stoke',23,1,0,'2024-08-02'),(3,'Bashir','Hull',61,3,2,'2024-08-09');
INSERT INTO owners VALUES (1,'Clegg','Bury',101,4,2,'2015-04-01'),(2,'Noble','Hull',102,4,0,'2020-05-16'),(3,'Wyatt','Bury',130,5,1,'2022-03-20');
INSERT INTO gas_sales VALUES (1,1,'propane',2,1,64),(2,3,'butane',1,2,29),(3,1,'butane',1,1,29);
