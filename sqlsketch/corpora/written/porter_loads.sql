CREATE TABLE porter (id INTEGER PRIMARY KEY, name TEXT, village TEXT, age INTEGER);
CREATE TABLE carry (porter_id INTEGER REFERENCES porter(id), stage INTEGER, cargo TEXT, kg REAL, per_kg REAL, PRIMARY KEY (porter_id, stage));
INSERT INTO porter VALUES (1,'Karim','Askole',34),(2,'Musa','Hushe',22),(3,'Iqbal','Hushe',47),(4,'Sher','Shigar',29);
INSERT INTO carry VALUES (1,1,'tent',24,40),(1,2,'flour',25,55),(2,1,'stove',18,40),(3,2,'tent',22,55);
