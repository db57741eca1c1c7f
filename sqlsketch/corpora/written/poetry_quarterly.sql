CREATE TABLE poets (poet_key TEXT PRIMARY KEY, first_nm TEXT, last_nm TEXT, mother_tongue TEXT, lives_in TEXT, books_out INTEGER);
CREATE TABLE issues (iss_no INTEGER PRIMARY KEY, iss_theme TEXT, guest_ed TEXT, on_sale DATE, print_run INTEGER, cover_price REAL);
CREATE TABLE poems (poem_key INTEGER PRIMARY KEY, poem_title TEXT, poet_key TEXT REFERENCES poets(poet_key), verse_form TEXT, line_ct INTEGER, first_line TEXT, recvd DATE);
CREATE TABLE issue_poems (iss_no INTEGER REFERENCES issues(iss_no), poem_key INTEGER REFERENCES poems(poem_key), page_no INTEGER, honorarium REAL, PRIMARY KEY (iss_no,poem_key));
INSERT INTO poets VALUES ('rhy','Carys','Rhys','Welsh','Cardiff',3),('ade','Tunde','Adeyemi','Yoruba','Lagos',0),('sza','Eszter','Szabo','Hungarian','Glasgow',7);
INSERT INTO issues VALUES (41,'Water','Hugh Amory','2023-09-01',1500,9),(42,'Exile','Lila Sen','2023-12-01',1200,9),(43,'Machines','Hugh Amory','2024-03-01',1800,11);
INSERT INTO poems VALUES (1,'Low Tide','rhy','sonnet',14,'The moon has left her keys','2023-04-11'),(2,'Generator','ade','free verse',52,'All night it coughs','2023-10-30'),(3,'Border','sza','haiku',3,'Snow on both sides','2023-07-19');
INSERT INTO issue_poems VALUES (41,1,7,40),(43,2,22,75),(42,3,5,25);
