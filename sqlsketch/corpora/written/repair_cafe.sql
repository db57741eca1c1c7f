CREATE TABLE fixer (fixer_id INTEGER PRIMARY KEY, fixer_name TEXT, former_trade TEXT, age INTEGER);
CREATE TABLE visitor (visitor_id INTEGER PRIMARY KEY, visitor_name TEXT, ward TEXT, donation REAL);
CREATE TABLE belonging (belonging_id INTEGER PRIMARY KEY, visitor_id INTEGER REFERENCES visitor(visitor_id), what TEXT, category TEXT, years_old INTEGER, kg REAL);
CREATE TABLE attempt (attempt_id INTEGER PRIMARY KEY, belonging_id INTEGER REFERENCES belonging(belonging_id), fixer_id INTEGER REFERENCES fixer(fixer_id), tried_on DATE, outcome TEXT, minutes INTEGER);
INSERT INTO fixer VALUES (1,'Walt','electrician',74),(2,'Mina','tailor',58),(3,'Jory','joiner',36);
INSERT INTO visitor VALUES (1,'Pam Ross','Abbey',10),(2,'Ty Nolan','Castle',0),(3,'Li Wen','Abbey',25);
INSERT INTO belonging VALUES (1,1,'toaster','electrical',9,1.6),(2,1,'coat','textile',15,1.2),(3,3,'stool','furniture',60,4);
INSERT INTO attempt VALUES (1,1,1,'2024-01-13','fixed',40),(2,2,2,'2024-01-13','fixed',25),(3,3,3,'2024-02-10','scrapped',70);
