CREATE TABLE preserves (fruit TEXT, kind TEXT, jars INTEGER, made_on DATE, maker TEXT);
INSERT INTO preserves VALUES ('damson','jam',12,'2023-09-14','Kim'),('quince','jelly',5,'2023-10-22','Olu'),('medlar','jelly',3,'2024-11-30','Kim'),('rhubarb','chutney',8,'2024-05-04','Bea');
