CREATE TABLE series (series_id INTEGER PRIMARY KEY, title TEXT, channel TEXT, seasons INTEGER, premiered DATE, cancelled INTEGER, spinoff_of INTEGER REFERENCES series(series_id));
INSERT INTO series VALUES (1,'Corner Flat','Metro',9,'1994-09-12',0,NULL),(2,'Barry Abroad','Metro',2,'2004-01-08',1,1),(3,'Night Desk','Vista',5,'2015-03-03',0,NULL);
CREATE TABLE actors (actor_id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, age INTEGER, awards INTEGER);
INSERT INTO actors VALUES (1,'Phil','Dacre',61,2),(2,'Joy','Amadi',44,5),(3,'Cass','Wren',27,0);
CREATE TABLE roles (series_id INTEGER REFERENCES series(series_id), actor_id INTEGER REFERENCES actors(actor_id), character TEXT, episodes INTEGER, PRIMARY KEY (series_id, actor_id));
INSERT INTO roles VALUES (1,1,'Barry',190),(2,1,'Barry',26),(3,2,'Editor Moss',60);
