CREATE TABLE dealer (id INTEGER PRIMARY KEY, name TEXT, arcade TEXT);
CREATE TABLE piece (id INTEGER PRIMARY KEY, subject TEXT, stuff TEXT, mm INTEGER, signed INTEGER);
CREATE TABLE deal (piece_id INTEGER REFERENCES piece(id), seller INTEGER REFERENCES dealer(id), buyer INTEGER REFERENCES dealer(id), gbp INTEGER, sold_on DATE);
INSERT INTO dealer VALUES (1,'Voss','Burlington'),(2,'Imai','Grays'),(3,'Quill','Grays');
INSERT INTO piece VALUES (1,'hare','boxwood',38,1),(2,'octopus','antler',52,0),(3,'monk','boxwood',71,0),(4,'snail','ebony',29,1);
INSERT INTO deal VALUES (1,1,2,2400,'2022-05-17'),(1,2,3,3100,'2024-02-08'),(2,1,3,850,'2024-10-21');
