CREATE TABLE recipe (recipe_code INTEGER PRIMARY KEY, bread TEXT, flour TEXT, flour_type INTEGER, proof_hours REAL, vegan TEXT);
CREATE TABLE data (batch_no INTEGER PRIMARY KEY, recipe_code INTEGER REFERENCES recipe(recipe_code), baker TEXT, oven INTEGER, deck INTEGER, loaves INTEGER, burnt INTEGER, temp_c INTEGER, baked DATE);
INSERT INTO recipe VALUES (10,'baguette','wheat',65,3,'Y'),(11,'brioche','wheat',45,12,'N'),(12,'pumpernickel','rye',170,18,'Y');
INSERT INTO data VALUES (901,10,'Remy',1,2,48,3,250,'2024-10-01'),(902,11,'Asha',2,1,20,0,180,'2024-10-01'),(903,10,'Remy',1,3,48,7,260,'2024-11-04');
