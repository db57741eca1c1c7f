CREATE TABLE llama (llama_id INTEGER PRIMARY KEY, name TEXT, coat TEXT, born INTEGER, weight REAL, max_pack_weight REAL);
CREATE TABLE handler (handler_id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, seasons INTEGER);
CREATE TABLE walker (walker_id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, nationality TEXT);
CREATE TABLE leg (leg_id INTEGER PRIMARY KEY, llama_id INTEGER REFERENCES llama(llama_id), handler_id INTEGER REFERENCES handler(handler_id), walker_id INTEGER REFERENCES walker(walker_id), day INTEGER, from_camp TEXT, to_camp TEXT, start_alt INTEGER, end_alt INTEGER, km REAL, hours REAL, load_kg REAL);
INSERT INTO llama VALUES (1,'Pisco','brown',2015,150,32),(2,'Nube','white',2019,128,25),(3,'Tinto','black',2012,165,35);
INSERT INTO handler VALUES (1,'Raul','Quispe',14),(2,'Elsa','Mamani',6),(3,'Ian','Boyle',2);
INSERT INTO walker VALUES (1,'Beth','Carr','Irish'),(2,'Jun','Sato','Japanese'),(3,'Leo','Roux','French');
INSERT INTO leg VALUES (1,1,1,1,1,'Trailhead','Blue Lake',2900,3600,11,5,28),(2,2,2,2,2,'Blue Lake','Condor Pass',3600,4400,9,6,27),(3,3,1,3,4,'Condor Pass','Hot Springs',4400,3100,16,6.5,30);
