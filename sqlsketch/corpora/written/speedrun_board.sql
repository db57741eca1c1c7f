CREATE TABLE game (gameId INTEGER PRIMARY KEY, title TEXT, console TEXT, releaseYear INTEGER, remakeOf INTEGER REFERENCES game(gameId));
INSERT INTO game VALUES (1,'Moon Miner','SNES',1993,NULL),(2,'Moon Miner DX','Switch',2020,1),(3,'Frog Knight','PC',2016,NULL);
CREATE TABLE runner (runnerId INTEGER PRIMARY KEY, alias TEXT, country TEXT, followers INTEGER);
INSERT INTO runner VALUES (1,'zipzap','Sweden',12000),(2,'Noodle','Brazil',800),(3,'kt64','Sweden',45000);
CREATE TABLE attempt (attemptId INTEGER PRIMARY KEY, gameId INTEGER REFERENCES game(gameId), runnerId INTEGER REFERENCES runner(runnerId), seconds REAL, deaths INTEGER, glitchless INTEGER, submitted DATE);
INSERT INTO attempt VALUES (1,1,1,1312.4,0,1,'2024-01-03'),(2,1,2,1105.9,3,0,'2024-02-20'),(3,3,1,2710,8,1,'2023-07-07');
