CREATE TABLE clubs (id INTEGER PRIMARY KEY, name TEXT, county TEXT, annual_fee REAL);
CREATE TABLE runners (id INTEGER PRIMARY KEY, club_id INTEGER REFERENCES clubs(id), first_name TEXT, last_name TEXT, sex TEXT, birth_year INTEGER);
CREATE TABLE races (id INTEGER PRIMARY KEY, name TEXT, surface TEXT, climb_m INTEGER, entry_fee REAL, year INTEGER);
CREATE TABLE finishes (runner_id INTEGER REFERENCES runners(id), race_id INTEGER REFERENCES races(id), minutes INTEGER, place INTEGER, PRIMARY KEY (runner_id,race_id));
INSERT INTO clubs VALUES (1,'Vale Harriers','Kent',40),(2,'Moor Striders','Devon',25),(3,'Dock Joggers','Essex',15);
INSERT INTO runners VALUES (1,1,'Amy','Holt','F',1990),(2,2,'Raj','Sen','M',1975),(3,1,'Bea','Cole','F',2001);
INSERT INTO races VALUES (1,'Coastal Classic','road',120,45,2022),(2,'Tor Challenge','trail',1400,38,2023),(3,'Harbour Run','road',40,60,2023);
INSERT INTO finishes VALUES (1,1,188,1),(2,2,265,14),(1,2,251,6);
