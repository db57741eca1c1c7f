CREATE TABLE people (person_id INTEGER PRIMARY KEY, name TEXT, agency TEXT, pay_grade INTEGER, start_year INTEGER);
CREATE TABLE scribes (person_id INTEGER PRIMARY KEY, name TEXT, agency TEXT, pay_grade INTEGER, start_year INTEGER);
CREATE TABLE sittings (sitting_id INTEGER PRIMARY KEY, invigilator_id INTEGER REFERENCES people(person_id), subject TEXT, paper INTEGER, room INTEGER, candidates INTEGER, absentees INTEGER, held DATE);
INSERT INTO people VALUES (1,'Olive Dent','Proctor Plus',2,2016),(2,'Sam Ruiz','Examstaff',1,2022),(3,'Bill Oates','Examstaff',3,2010);
INSERT INTO scribes VALUES (1,'Faye Lam','Examstaff',2,2019),(2,'Kit Rowe','Access Aid',2,2023),(3,'Jon Aziz','Access Aid',1,2023);
INSERT INTO sittings VALUES (1,1,'Maths',1,101,60,2,'2024-05-16'),(2,2,'Maths',2,104,28,0,'2024-06-03'),(3,1,'History',1,101,45,5,'2024-06-05');
