CREATE TABLE swimmer (swimmer_no INTEGER PRIMARY KEY, fname TEXT, lname TEXT, squad TEXT, age INTEGER, gender TEXT);
INSERT INTO swimmer VALUES (1,'Isla','Reid','Sharks',14,'female'),(2,'Max','Ito','Dolphins',12,'male'),(3,'Dara','Okafor','Sharks',16,'female');
CREATE TABLE swim (swimmer_no INTEGER REFERENCES swimmer(swimmer_no), stroke TEXT, metres INTEGER, secs REAL, lane INTEGER, dq INTEGER, swum_on DATE);
INSERT INTO swim VALUES (1,'butterfly',100,71.2,4,0,'2024-03-16'),(2,'backstroke',50,39.8,2,1,'2024-03-16'),(3,'freestyle',200,134.5,5,0,'2023-10-21');
