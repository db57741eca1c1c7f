CREATE TABLE menu (dish_id INTEGER PRIMARY KEY, dish TEXT, section TEXT, price REAL, food_cost REAL, kcal INTEGER, vegan INTEGER);
CREATE TABLE tabs (tab_id INTEGER PRIMARY KEY, server TEXT, day DATE, covers INTEGER, bill REAL, tip REAL, takeaway TEXT);
CREATE TABLE tab_items (tab_id INTEGER REFERENCES tabs(tab_id), dish_id INTEGER REFERENCES menu(dish_id), qty INTEGER, comped INTEGER);
INSERT INTO menu VALUES (1,'Pad Thai','mains',13,3.8,780,0),(2,'Spring Rolls','starters',6,1.2,320,1),(3,'Mango Sorbet','desserts',5.5,1,NULL,1);
INSERT INTO tabs VALUES (1,'Lek','2024-02-14',2,58,9,'N'),(2,'Molly','2024-06-08',8,240,30,'N'),(3,'Lek','2024-06-09',1,19,NULL,'Y');
INSERT INTO tab_items VALUES (1,1,2,0),(2,2,6,0),(2,3,1,1),(3,1,1,0);
