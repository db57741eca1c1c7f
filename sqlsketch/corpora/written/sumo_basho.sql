CREATE TABLE heya (heya_name TEXT PRIMARY KEY, stable_master TEXT, ward TEXT, opened INTEGER);
CREATE TABLE wrestler (ring_name TEXT PRIMARY KEY, real_name TEXT, heya TEXT REFERENCES heya(heya_name), birth_place TEXT, cur_rank TEXT, kg INTEGER, cm INTEGER, debut_yr INTEGER);
CREATE TABLE tourney (t_code TEXT PRIMARY KEY, t_name TEXT, t_city TEXT, t_year INTEGER, crowd_total INTEGER);
CREATE TABLE tourney_record (t_code TEXT REFERENCES tourney(t_code), ring_name TEXT REFERENCES wrestler(ring_name), wins INTEGER, losses INTEGER, days_absent INTEGER, special_prize TEXT, PRIMARY KEY (t_code, ring_name));
INSERT INTO heya VALUES ('Aokawa','Jiro Mori','Sumida',1961),('Tetsuyama','Goro Abe','Koto',1988),('Hamakaze','Shin Ota','Sumida',2004);
INSERT INTO wrestler VALUES ('Aonoumi','Taro Ishii','Aokawa','Aomori','ozeki',168,187,2012),('Tetsuryu','Bat Erdene','Tetsuyama','Mongolia','yokozuna',155,192,2009),('Hamanishiki','Ken Ueda','Hamakaze','Kumamoto','maegashira',132,178,2019);
INSERT INTO tourney VALUES ('H23','Haru','Osaka',2023,108000),('A23','Aki','Tokyo',2023,160000),('K24','Kyushu','Fukuoka',2024,99000);
INSERT INTO tourney_record VALUES ('H23','Aonoumi',11,4,0,NULL),('A23','Tetsuryu',5,3,7,NULL),('K24','Hamanishiki',12,3,0,'technique');
