CREATE TABLE club (club_code TEXT PRIMARY KEY, club_name TEXT, province TEXT, sheets INTEGER, members INTEGER);
CREATE TABLE rink (rink_id INTEGER PRIMARY KEY, rink_name TEXT, club_code TEXT REFERENCES club(club_code), skip_name TEXT, wins INTEGER, rink_rank INTEGER);
CREATE TABLE curler (curler_id INTEGER PRIMARY KEY, name TEXT, rink_id INTEGER REFERENCES rink(rink_id), position TEXT, birth_province TEXT, age INTEGER);
CREATE TABLE game (game_id INTEGER PRIMARY KEY, winning_rink INTEGER REFERENCES rink(rink_id), losing_rink INTEGER REFERENCES rink(rink_id), sheet TEXT, ends INTEGER, winning_score INTEGER, losing_score INTEGER, stage TEXT);
INSERT INTO club VALUES ('GRN','Granite Hall','Manitoba',6,420),('THS','Thistle','Ontario',4,260),('PBL','Pebble Creek','Alberta',4,150);
INSERT INTO rink VALUES (1,'Ice Hawks','GRN','Nora Kemp',14,1),(2,'Hammer Time','THS','Paul Roy',9,3),(3,'Brooms Up','GRN','Ada Finn',11,2);
INSERT INTO curler VALUES (1,'Lise Gagnon',1,'lead','Ontario',29),(2,'Tom Oake',2,'second','Alberta',44),(3,'Jo Brandt',1,'third','Manitoba',36);
INSERT INTO game VALUES (1,1,2,'B',8,7,4,'pool'),(2,3,2,'C',10,9,8,'semifinal'),(3,1,3,'B',10,6,5,'final');
