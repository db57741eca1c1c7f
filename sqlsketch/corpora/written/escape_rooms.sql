CREATE TABLE Rooms (roomTitle TEXT PRIMARY KEY, roomTheme TEXT, diffLvl INTEGER, timeLimitMin INTEGER, minPpl INTEGER, maxPpl INTEGER, pricePp REAL);
CREATE TABLE Puzzles (pzId INTEGER PRIMARY KEY, roomTitle TEXT REFERENCES Rooms(roomTitle), pzName TEXT, mechanism TEXT, buildCost REAL, resetSecs INTEGER);
CREATE TABLE Hosts (hostId INTEGER PRIMARY KEY, hostName TEXT, hiredDt DATE, hostWage REAL);
CREATE TABLE RoomGames (gameId INTEGER PRIMARY KEY, roomTitle TEXT REFERENCES Rooms(roomTitle), hostId INTEGER REFERENCES Hosts(hostId), teamName TEXT, teamSize INTEGER, playedDt DATE, timeTakenMin INTEGER, hintsUsed INTEGER, escaped INTEGER);
INSERT INTO Rooms VALUES ('The Crypt','horror',4,60,2,6,24),('Moon Base','space',5,75,3,8,29),('Toy Shop','family',1,45,2,5,16);
INSERT INTO Puzzles VALUES (1,'The Crypt','Bone Lock','padlock',90,30),(2,'Moon Base','Laser Maze','laser',2400,10),(3,'Moon Base','Air Lock','magnet',650,120);
INSERT INTO Hosts VALUES (1,'Jas','2021-04-01',13.5),(2,'Connie','2023-10-16',12),(3,'Wilf','2024-05-06',11.8);
INSERT INTO RoomGames VALUES (1,'The Crypt',1,'Key Largo',4,'2024-08-03',52,2,1),(2,'Moon Base',2,'Key Largo',5,'2024-09-14',75,6,0),(3,'Toy Shop',1,'The Muddles',3,'2024-08-04',31,0,1);
