CREATE TABLE model (id INTEGER PRIMARY KEY, title TEXT, based_on INTEGER REFERENCES model(id), steps INTEGER, designer TEXT);
CREATE TABLE folded (model_id INTEGER REFERENCES model(id), paper TEXT, copies INTEGER, made_on DATE);
INSERT INTO model VALUES (1,'crane',NULL,18,'Haru'),(2,'phoenix',1,64,'Emeka'),(3,'heron',1,27,'Haru'),(4,'wyvern',2,112,'Lucia');
INSERT INTO folded VALUES (1,'washi',100,'2023-08-06'),(1,'foil',12,'2024-12-15'),(2,'kraft',1,'2024-03-09'),(3,'washi',4,'2024-03-30');
