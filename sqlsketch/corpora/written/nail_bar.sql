CREATE TABLE technician (tech_id INTEGER PRIMARY KEY, tech_name TEXT, grade TEXT, hourly_pay REAL);
CREATE TABLE client (client_id INTEGER PRIMARY KEY, client_name TEXT, date_of_birth DATE, suburb TEXT, points INTEGER);
CREATE TABLE polish (polish_id INTEGER PRIMARY KEY, shade TEXT, colour TEXT, finish TEXT, bottles_left INTEGER);
CREATE TABLE visit (visit_id INTEGER PRIMARY KEY, tech_id INTEGER REFERENCES technician(tech_id), client_id INTEGER REFERENCES client(client_id), polish_id INTEGER REFERENCES polish(polish_id), visit_date DATE, bill REAL, tip REAL);
INSERT INTO technician VALUES (1,'Linh','senior',24),(2,'Carla','junior',16),(3,'Abi','trainee',12);
INSERT INTO client VALUES (1,'Nora Webb','1958-03-04','Carlton',320),(2,'Zoe King','1999-07-21','Fitzroy',40),(3,'Eva Diaz','1984-12-01','Carlton',150);
INSERT INTO polish VALUES (1,'Cherry Pop','red','gloss',6),(2,'Midnight','blue','matte',2),(3,'Ballet','pink','glitter',11);
INSERT INTO visit VALUES (1,1,1,1,'2024-05-03',48,5),(2,2,2,2,'2024-06-11',35,0),(3,1,3,1,'2023-12-22',60,10);
