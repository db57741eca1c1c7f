CREATE TABLE usher (usher_id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, badge_number INTEGER, contract TEXT, hired DATE);
CREATE TABLE log (entry_no INTEGER PRIMARY KEY, usher_id INTEGER REFERENCES usher(usher_id), screen INTEGER, row INTEGER, problem TEXT, seats INTEGER, priority INTEGER, reported DATE);
INSERT INTO usher VALUES (1,'Cleo','Barr',118,'part-time','2022-09-01'),(2,'Noah','Vega',131,'casual','2024-01-15'),(3,'Ros','Tait',102,'full-time','2018-03-12');
INSERT INTO log VALUES (1,1,4,12,'spill',3,2,'2024-06-07'),(2,1,7,3,'broken seat',1,1,'2024-06-21'),(3,3,4,9,'spill',5,3,'2024-07-02');
