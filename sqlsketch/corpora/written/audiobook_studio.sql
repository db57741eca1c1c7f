CREATE TABLE bk (isbn TEXT PRIMARY KEY, bk_title TEXT, written_by TEXT, shelf_cat TEXT, pg_count INTEGER, finished_hrs REAL, list_price REAL);
CREATE TABLE voice (voice_no INTEGER PRIMARY KEY, voice_name TEXT, accent TEXT, pitch_range TEXT, rate_ph REAL, agent_name TEXT);
CREATE TABLE booth (booth_label TEXT PRIMARY KEY, mic_model TEXT, noise_db REAL, storey INTEGER);
CREATE TABLE rec_sitting (sit_no INTEGER PRIMARY KEY, isbn TEXT REFERENCES bk(isbn), voice_no INTEGER REFERENCES voice(voice_no), booth_label TEXT REFERENCES booth(booth_label), sit_date DATE, booth_hrs REAL, pg_read INTEGER, retakes INTEGER);
INSERT INTO bk VALUES ('9781','The Salt Road','Nora Keane','crime',384,11.5,19.99),('9782','Small Stars','Yusuf Demir','children',96,2,7.5),('9783','A History of Salt','Ann Peel','history',610,21,27);
INSERT INTO voice VALUES (1,'Moira Baird','Scottish','alto',180,'Vox Ltd'),(2,'Des Walcott','Jamaican','bass',220,'Speakeasy'),(3,'Finn Daly','Irish','tenor',140,NULL);
INSERT INTO booth VALUES ('Amber','U87',18,1),('Slate','SM7',24,2),('Ivory','U87',21,2);
INSERT INTO rec_sitting VALUES (1,'9781',1,'Amber','2024-04-08',6,110,14),(2,'9781',3,'Slate','2024-04-09',3,48,22),(3,'9783',2,'Amber','2023-11-20',5,80,6);
