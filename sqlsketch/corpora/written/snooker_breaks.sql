CREATE TABLE Hall (HallId INTEGER PRIMARY KEY, Hall TEXT, Town TEXT, Tables INTEGER);
CREATE TABLE Player (PlayerId INTEGER PRIMARY KEY, Player TEXT, Nickname TEXT, HomeHallId INTEGER REFERENCES Hall(HallId), HighBreak INTEGER, FramesWon INTEGER, RankingPoints INTEGER);
CREATE TABLE Frame (FrameId INTEGER PRIMARY KEY, HallId INTEGER REFERENCES Hall(HallId), TableNo INTEGER, Referee TEXT, Minutes INTEGER, TotalPoints INTEGER);
CREATE TABLE FrameBreak (BreakId INTEGER PRIMARY KEY, FrameId INTEGER REFERENCES Frame(FrameId), PlayerId INTEGER REFERENCES Player(PlayerId), Points INTEGER, Balls INTEGER, LastBall TEXT);
INSERT INTO Hall VALUES (1,'Green Baize','Preston',12),(2,'Cue Rooms','Derby',8),(3,'Institute','Preston',3);
INSERT INTO Player VALUES (1,'Len Hodge','The Owl',1,134,210,5400),(2,'Mei Zhou','Quicksilver',2,141,305,7100),(3,'Ray Dunne','Sarge',1,88,64,900);
INSERT INTO Frame VALUES (1,1,4,'Gill Webb',22,118),(2,2,1,'Tom Ash',41,97),(3,1,4,'Tom Ash',15,130);
INSERT INTO FrameBreak VALUES (1,1,1,72,20,'pink'),(2,3,2,121,33,'black'),(3,2,1,35,11,'blue');
