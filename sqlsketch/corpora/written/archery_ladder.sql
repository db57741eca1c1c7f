CREATE TABLE archer (id INTEGER PRIMARY KEY, name TEXT, bow TEXT, age_group TEXT, gender TEXT, joined INTEGER, subs_owed REAL, affiliation_no TEXT, tutor_id INTEGER REFERENCES archer(id));
CREATE TABLE shoot (id INTEGER PRIMARY KEY, title TEXT, ground TEXT, indoor INTEGER, year INTEGER, distance_m INTEGER, places INTEGER, entries INTEGER, entry_fee REAL);
CREATE TABLE scorecard (id INTEGER PRIMARY KEY, archer_id INTEGER REFERENCES archer(id), shoot_id INTEGER REFERENCES shoot(id), first_half INTEGER, second_half INTEGER, golds INTEGER, misses INTEGER, dq_reason TEXT);
INSERT INTO archer VALUES (1,'Wendy Yeo','recurve','senior','F',2002,0,'A771',NULL),(2,'Hal Archard','longbow','veteran','M',2014,45,NULL,1),(3,'Suki Amin','compound','junior','F',2022,0,'A990',2);
INSERT INTO shoot VALUES (1,'Frostbite','Abbey Field',0,2023,30,40,28,8),(2,'Candle Cup','Drill Hall',1,2024,18,24,24,12),(3,'Midsummer Open','Abbey Field',0,2024,70,60,66,15);
INSERT INTO scorecard VALUES (1,1,3,301,312,19,0,NULL),(2,2,1,140,122,2,5,NULL),(3,3,2,281,279,33,0,'late arrow');
