CREATE TABLE register (reg_id INTEGER PRIMARY KEY, name TEXT, birthplace TEXT, year_entered INTEGER, corridor INTEGER, cell INTEGER);
CREATE TABLE novices (reg_id INTEGER PRIMARY KEY, name TEXT, birthplace TEXT, year_entered INTEGER, corridor INTEGER, cell INTEGER);
CREATE TABLE duties (duty_id INTEGER PRIMARY KEY, nun_id INTEGER REFERENCES register(reg_id), task TEXT, week INTEGER, hours INTEGER, helpers INTEGER);
INSERT INTO register VALUES (1,'Benedicta','Cork',1979,1,4),(2,'Clare','Lille',1995,1,6),(3,'Hilda','Cork',1995,2,15);
INSERT INTO novices VALUES (1,'Teresa','Goa',2023,3,22),(2,'Anna','Cork',2024,3,23),(3,'Lucy','Goa',2023,3,25);
INSERT INTO duties VALUES (1,1,'kitchen',10,14,2),(2,2,'garden',10,9,1),(3,1,'laundry',11,6,0);
