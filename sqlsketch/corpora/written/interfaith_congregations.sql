CREATE TABLE faiths (faith_id INTEGER PRIMARY KEY, faith_name TEXT, holy_day TEXT, local_adherents INTEGER);
CREATE TABLE places_of_worship (place_id INTEGER PRIMARY KEY, place_name TEXT, building_type TEXT, neighbourhood TEXT, weekly_attendance INTEGER, date_registered DATE, faith_id INTEGER REFERENCES faiths(faith_id));
CREATE TABLE leaders (leader_id INTEGER PRIMARY KEY, leader_name TEXT, honorific TEXT, mother_tongue TEXT, years_in_post INTEGER, place_id INTEGER REFERENCES places_of_worship(place_id));
CREATE TABLE outreach_projects (project_id INTEGER PRIMARY KEY, place_id INTEGER REFERENCES places_of_worship(place_id), project_type TEXT, weekday TEXT, people_helped INTEGER, yearly_cost REAL);
INSERT INTO faiths VALUES (1,'Islam','Friday',21000),(2,'Judaism','Saturday',3400),(3,'Christianity','Sunday',58000);
INSERT INTO places_of_worship VALUES (1,'Al Noor','mosque','Highfields',1400,'1984-05-02',1),(2,'Beth Shalom','synagogue','Stoneygate',180,'1921-09-14',2),(3,'Bethel','chapel','Highfields',95,'2009-01-20',3);
INSERT INTO leaders VALUES (1,'Idris Rahman','Imam','Bengali',12,1),(2,'Naomi Feld','Rabbi','English',6,2),(3,'Paul Adeyemi','Pastor','Yoruba',15,3);
INSERT INTO outreach_projects VALUES (1,1,'food bank','Tuesday',420,18000),(2,3,'night shelter','Monday',35,26000),(3,2,'youth club','Tuesday',60,7500);
