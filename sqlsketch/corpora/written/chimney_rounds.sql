CREATE TABLE Round (House TEXT, Village TEXT, Flues INTEGER, Swept DATE, Nest TEXT);
INSERT INTO Round VALUES ('Rook Cottage','Elsing',2,'2024-09-03','Y'),('The Maltings','Bawdeswell',6,'2023-10-12','N'),('Glebe Farm','Elsing',4,'2022-11-20','Y'),('Old Bakery','Lyng',1,NULL,'N');
