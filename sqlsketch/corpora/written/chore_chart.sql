CREATE TABLE chores (chore TEXT, kid TEXT, due DATE, done_on DATE, minutes INTEGER, pocket_money REAL, paid TEXT);
INSERT INTO chores VALUES ('dishes','Alfie','2024-03-01','2024-03-01',20,1,'Y'),('hoovering','Rosie','2024-03-02','2024-03-04',35,2.5,'N'),('mowing','Alfie','2024-04-06',NULL,50,5,'N');
