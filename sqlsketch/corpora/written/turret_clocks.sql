CREATE TABLE tower (tower_id INTEGER PRIMARY KEY, tower TEXT, town TEXT, tower_height REAL, steps INTEGER, clock_count INTEGER);
CREATE TABLE clock (clock_id INTEGER PRIMARY KEY, clock_name TEXT, tower_id INTEGER REFERENCES tower(tower_id), clockmaker TEXT, made_in_town TEXT, dials INTEGER, avg_drift REAL, times_wound INTEGER);
CREATE TABLE dial (dial_id INTEGER PRIMARY KEY, clock_id INTEGER REFERENCES clock(clock_id), facing TEXT, dial_height REAL, diameter REAL, numerals TEXT);
CREATE TABLE winding (winding_id INTEGER PRIMARY KEY, clock_id INTEGER REFERENCES clock(clock_id), winder TEXT, wound_on DATE, turns INTEGER, drift INTEGER);
INSERT INTO tower VALUES (1,'Market Tower','Ludlow',34,120,1),(2,'Custom House','Whitby',22,75,2),(3,'Old Gate','Derby',18,60,0);
INSERT INTO clock VALUES (1,'Old Faithful',1,'Smithson','Derby',4,12,6100),(2,'Tide Teller',2,'Potter','Leeds',2,30,4800),(3,'Little Tom',2,'Smithson','Derby',1,5,900);
INSERT INTO dial VALUES (1,1,'north',28,2.4,'Roman'),(2,1,'south',28,2.4,'Roman'),(3,2,'east',17,1.5,'Arabic');
INSERT INTO winding VALUES (1,1,'Bert Cole','2024-06-03',90,14),(2,2,'Ann Tye','2024-06-04',55,41),(3,1,'Ann Tye','2023-11-20',88,8);
