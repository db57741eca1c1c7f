CREATE TABLE pilots (licence_no INTEGER PRIMARY KEY, pilot TEXT, club TEXT, hours INTEGER, rating_level INTEGER);
CREATE TABLE balloons (balloon_id INTEGER PRIMARY KEY, balloon_name TEXT, shape TEXT, size_class INTEGER, burners INTEGER);
CREATE TABLE tbl_launch (launch_no INTEGER PRIMARY KEY, licence_no INTEGER REFERENCES pilots(licence_no), balloon_id INTEGER REFERENCES balloons(balloon_id), day INTEGER, pad INTEGER, riders INTEGER, peak_ft INTEGER);
INSERT INTO pilots VALUES (7710,'Cora Vale','Wessex',840,3),(7822,'Abe Linton','Wessex',120,1),(8003,'Yuki Mori','Pennine',460,2);
INSERT INTO balloons VALUES (1,'Big Plum','round',8,2),(2,'Sir Owl','novelty',9,3),(3,'Dawn','round',7,1);
INSERT INTO tbl_launch VALUES (1,7710,1,1,12,4,3200),(2,7710,2,2,15,2,1800),(3,8003,1,2,12,5,4100);
