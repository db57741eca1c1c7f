CREATE TABLE crofts (croft_id INTEGER PRIMARY KEY, name TEXT, isle TEXT);
CREATE TABLE lots (seller INTEGER REFERENCES crofts(croft_id), buyer INTEGER REFERENCES crofts(croft_id), breed TEXT, head INTEGER, price_each REAL);
INSERT INTO crofts VALUES (1,'Northbank','Yell'),(2,'Quoys','Unst'),(3,'Hamar','Unst'),(4,'Setter','Fetlar');
INSERT INTO lots VALUES (1,2,'Cheviot',4,180),(2,3,'Texel',2,420),(1,3,'Soay',7,65),(3,1,'Cheviot',1,240);
