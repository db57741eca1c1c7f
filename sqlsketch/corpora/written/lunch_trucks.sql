CREATE TABLE truck (truck_id INTEGER PRIMARY KEY, name TEXT, cuisine TEXT, launched INTEGER, num_staff INTEGER);
CREATE TABLE dish (dish_id INTEGER PRIMARY KEY, truck_id INTEGER REFERENCES truck(truck_id), name TEXT, price REAL, meal_deal_price REAL, food_cost REAL, calories INTEGER, vegan INTEGER);
CREATE TABLE pitch_day (pitch_id INTEGER PRIMARY KEY, truck_id INTEGER REFERENCES truck(truck_id), site TEXT, bay INTEGER, opens_at INTEGER, closes_at INTEGER, takings REAL, expenses REAL, customers INTEGER);
INSERT INTO truck VALUES (1,'Bao Wow','Taiwanese',2017,3),(2,'El Burro','Mexican',2012,4),(3,'Dosa Van','Indian',2021,2);
INSERT INTO dish VALUES (1,1,'pork bun',6,8.5,1.9,420,0),(2,2,'bean burrito',8,10,2.2,760,1),(3,3,'masala dosa',7.5,9,1.5,510,1);
INSERT INTO pitch_day VALUES (1,1,'Tech Park',2,11,15,920,410,118),(2,2,'Old Dock',5,12,21,1600,880,170),(3,3,'Tech Park',1,11,14,300,340,38);
