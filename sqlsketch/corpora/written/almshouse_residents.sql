CREATE TABLE roster (id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, age INTEGER, room INTEGER, floor INTEGER, parish TEXT);
CREATE TABLE wardens (id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, age INTEGER, room INTEGER, floor INTEGER, parish TEXT);
CREATE TABLE allowances (allowance_id INTEGER PRIMARY KEY, resident_id INTEGER REFERENCES roster(id), year INTEGER, coal_bags INTEGER, amount REAL);
INSERT INTO roster VALUES (1,'Edith','Crane',84,12,1,'Ashby'),(2,'Walter','Crane',86,12,1,'Ashby'),(3,'Nora','Pike',73,21,2,'Holt');
INSERT INTO wardens VALUES (1,'Simon','Lacey',52,1,1,'Holt'),(2,'Ruth','Amis',47,20,2,'Ashby'),(3,'Ivan','Dole',61,30,3,'Holt');
INSERT INTO allowances VALUES (1,1,2022,6,300),(2,1,2023,8,340),(3,3,2023,4,280);
