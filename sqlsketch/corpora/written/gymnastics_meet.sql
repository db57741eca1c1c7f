CREATE TABLE gymnasts (id INTEGER PRIMARY KEY, firstname TEXT, lastname TEXT, club TEXT, birth_year INTEGER, level INTEGER);
CREATE TABLE judges (id INTEGER PRIMARY KEY, firstname TEXT, lastname TEXT, federation TEXT);
CREATE TABLE routines (id INTEGER PRIMARY KEY, gymnast_id INTEGER REFERENCES gymnasts(id), judge_id INTEGER REFERENCES judges(id), apparatus TEXT, rotation INTEGER, difficulty REAL, declared_difficulty REAL, execution REAL, penalty REAL, place INTEGER);
INSERT INTO gymnasts VALUES (1,'Mia','Kovac','Apex',2009,9),(2,'Noor','Aziz','Springs',2011,7),(3,'Lily','Stone','Apex',2007,10);
INSERT INTO judges VALUES (1,'Vera','Popa','Romania'),(2,'Alan','Reed','Wales'),(3,'Yuki','Ono','Japan');
INSERT INTO routines VALUES (1,1,1,'beam',1,5.2,5.4,8.1,0.1,2),(2,2,2,'vault',3,4.4,4.4,8.9,0,1),(3,3,3,'bars',4,5.8,6,7.6,0.3,3);
