CREATE TABLE spices (id INTEGER PRIMARY KEY, name TEXT, latin_name TEXT, plant_part TEXT, origin TEXT, heat INTEGER, grams_in_stock INTEGER);
CREATE TABLE blends (id INTEGER PRIMARY KEY, name TEXT, blend_code TEXT, origin TEXT, heat INTEGER, spice_count INTEGER, main_spice_id INTEGER REFERENCES spices(id));
CREATE TABLE blend_spices (blend_id INTEGER REFERENCES blends(id), spice_id INTEGER REFERENCES spices(id), parts INTEGER, toasted INTEGER, PRIMARY KEY (blend_id, spice_id));
CREATE TABLE blend_batches (id INTEGER PRIMARY KEY, blend_id INTEGER REFERENCES blends(id), blender_name TEXT, grams INTEGER, jars INTEGER, made_on DATE);
INSERT INTO spices VALUES (1,'cumin','Cuminum cyminum','seed','India',1,9000),(2,'ginger','Zingiber officinale','root','China',4,3000),(3,'cayenne','Capsicum annuum','fruit','Mexico',9,1200);
INSERT INTO blends VALUES (1,'Garam Masala','GM1','India',3,8,1),(2,'Berbere','BB2','Ethiopia',8,11,3),(3,'Taco Dust','TD3','Mexico',5,5,1);
INSERT INTO blend_spices VALUES (1,1,4,1),(2,3,6,0),(2,2,1,0),(3,1,3,1);
INSERT INTO blend_batches VALUES (1,1,'Nadia',5000,100,'2024-02-14'),(2,2,'Piet',2400,48,'2024-03-02'),(3,1,'Piet',4000,80,'2023-11-30');
