CREATE TABLE club (abbr TEXT PRIMARY KEY, club_name TEXT, division TEXT, arena TEXT, seats INTEGER);
INSERT INTO club VALUES ('WLV','Wolves','North','Frost Dome',9000),('LYX','Lynx','North','Ice Barn',4200),('ORC','Orcas','Coast','Harbour Rink',7500);
CREATE TABLE skater (id INTEGER PRIMARY KEY, name TEXT, pos TEXT, height_cm INTEGER, goals INTEGER, assists INTEGER);
INSERT INTO skater VALUES (1,'Mika Salo','winger',183,31,22),(2,'Jan Dvorak','defender',196,4,35),(3,'Leo Roy','centre',178,25,40);
CREATE TABLE transfer (skater_id INTEGER REFERENCES skater(id), old_club TEXT REFERENCES club(abbr), new_club TEXT REFERENCES club(abbr), fee INTEGER, signed DATE, on_loan TEXT);
INSERT INTO transfer VALUES (1,'LYX','WLV',250000,'2023-07-01','N'),(2,'WLV','ORC',90000,'2024-01-15','Y'),(1,'WLV','ORC',400000,'2024-07-03','N');
