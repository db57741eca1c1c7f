CREATE TABLE bots (bot_id INTEGER PRIMARY KEY, bot TEXT, team TEXT, weapon TEXT, lbs REAL, top_mph REAL, successor_of INTEGER REFERENCES bots(bot_id));
INSERT INTO bots VALUES (1,'Mangler','Scrapyard','spinner',248,12,NULL),(2,'Pancake','Flat Pack','flipper',220,20,NULL),(3,'Mangler Max','Scrapyard','hammer',250,15,1);
CREATE TABLE fights (fight_id INTEGER PRIMARY KEY, victor INTEGER REFERENCES bots(bot_id), loser INTEGER REFERENCES bots(bot_id), arena TEXT, seconds INTEGER, knockout TEXT, fight_date DATE);
INSERT INTO fights VALUES (1,1,2,'The Pit',48,'Y','2022-08-13'),(2,2,3,'Steel Cage',180,'N','2024-04-20'),(3,3,2,'The Pit',95,'Y','2024-07-06');
