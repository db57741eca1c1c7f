CREATE TABLE mag (mag_title TEXT PRIMARY KEY, pub_house TEXT, freq TEXT, circ INTEGER, target_readers TEXT);
CREATE TABLE creator (pen_name TEXT PRIMARY KEY, gender TEXT, b_year INTEGER, pref TEXT, num_assistants INTEGER);
CREATE TABLE series (sid INTEGER PRIMARY KEY, series_title TEXT, mag_title TEXT REFERENCES mag(mag_title), genre TEXT, start_yr INTEGER, end_yr INTEGER, vols INTEGER, copies_sold INTEGER);
CREATE TABLE series_creator (sid INTEGER REFERENCES series(sid), pen_name TEXT REFERENCES creator(pen_name), duty TEXT, royalty_pct REAL, PRIMARY KEY (sid,pen_name));
INSERT INTO mag VALUES ('Comic Blaze','Hinode','weekly',1200000,'boys'),('Petal','Hinode','monthly',210000,'girls'),('Night Ink','Kurosha','monthly',95000,'adults');
INSERT INTO creator VALUES ('Aki Sora','F',1984,'Nagano',4),('Gonta','M',1969,'Osaka',7),('Rin Mizu','F',1996,'Osaka',1);
INSERT INTO series VALUES (1,'Iron Ronin','Comic Blaze','action',2005,2016,48,31000000),(2,'Tea for Ghosts','Petal','romance',2019,NULL,11,2400000),(3,'Cold Harbour','Night Ink','horror',2012,2015,6,500000);
INSERT INTO series_creator VALUES (1,'Gonta','story',6),(1,'Aki Sora','art',4),(2,'Rin Mizu','art',10);
