CREATE TABLE lasts (last_id INTEGER PRIMARY KEY, last_code TEXT, last_label TEXT, toe_shape TEXT, last_size REAL, last_used DATE);
CREATE TABLE wearers (wearer_id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, foot_size REAL, pairs_owned INTEGER, total_spent REAL);
CREATE TABLE leathers (leather_id INTEGER PRIMARY KEY, leather TEXT, tannery TEXT, hide_size REAL, hide_price REAL);
CREATE TABLE pairs (pair_id INTEGER PRIMARY KEY, wearer_id INTEGER REFERENCES wearers(wearer_id), last_id INTEGER REFERENCES lasts(last_id), upper_leather_id INTEGER REFERENCES leathers(leather_id), lining_leather_id INTEGER REFERENCES leathers(leather_id), style TEXT, size REAL, price REAL);
INSERT INTO lasts VALUES (1,'K82','Regent','almond',9,'2024-05-02'),(2,'K14','Rambler','round',10.5,'2023-09-18'),(3,'M07','Blade','chisel',8,'2021-02-11');
INSERT INTO wearers VALUES (1,'Otto','Lind',9,5,7400),(2,'Bea','Crane',6,1,1300),(3,'Yusuf','Tan',10.5,3,4100);
INSERT INTO leathers VALUES (1,'calf','Weil',2.1,240),(2,'suede','Stead',1.6,150),(3,'kid','Weil',0.6,55);
INSERT INTO pairs VALUES (1,1,1,1,3,'oxford',9,1600),(2,3,2,2,1,'boot',11,1450),(3,1,1,2,3,'loafer',9,1200);
