CREATE TABLE tbl1 (id INTEGER PRIMARY KEY, name TEXT, nationality TEXT, gang INTEGER, caravan INTEGER, wage REAL);
CREATE TABLE drivers (id INTEGER PRIMARY KEY, name TEXT, nationality TEXT, gang INTEGER, caravan INTEGER, wage REAL);
CREATE TABLE harvests (harvest_id INTEGER PRIMARY KEY, picker_id INTEGER REFERENCES tbl1(id), field INTEGER, grade INTEGER, crates INTEGER, hours REAL, cut_on DATE);
INSERT INTO tbl1 VALUES (1,'Ilie Popa','Romanian',1,8,12.2),(2,'Zofia Bak','Polish',2,9,12.8),(3,'Ana Rus','Romanian',2,9,11.9);
INSERT INTO drivers VALUES (1,'Tom Reed','British',1,2,15),(2,'Jan Wolny','Polish',2,3,14.5),(3,'Kate Orr','British',3,3,16);
INSERT INTO harvests VALUES (1,1,11,1,22,7,'2024-05-03'),(2,2,11,2,18,6.5,'2024-05-04'),(3,1,14,1,30,8,'2024-06-01');
