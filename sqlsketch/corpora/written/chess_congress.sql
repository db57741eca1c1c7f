CREATE TABLE entrants_2024 (pin INTEGER PRIMARY KEY, name TEXT, club TEXT, rating INTEGER, section INTEGER, fee REAL);
CREATE TABLE arbiters (pin INTEGER PRIMARY KEY, name TEXT, club TEXT, rating INTEGER, section INTEGER, fee REAL);
CREATE TABLE data (game_no INTEGER PRIMARY KEY, player_pin INTEGER REFERENCES entrants_2024(pin), round INTEGER, board INTEGER, moves INTEGER, opening TEXT, result TEXT);
INSERT INTO entrants_2024 VALUES (11,'Lev Adler','Hackney',2105,1,35),(12,'Amy Chu','Ealing',1740,2,30),(13,'Rob Kerr','Hackney',1410,3,20);
INSERT INTO arbiters VALUES (91,'Hal Moss','Ealing',1900,1,120),(92,'Di Sharp','Barnet',1650,2,100),(93,'Ken Ito','Barnet',1580,2,100);
INSERT INTO data VALUES (1,11,1,1,42,'Sicilian','win'),(2,12,1,9,27,'French','draw'),(3,11,2,2,68,'Sicilian','loss');
