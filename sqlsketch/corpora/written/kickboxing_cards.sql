CREATE TABLE trainer (trainer_id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, gym TEXT);
CREATE TABLE fighter (fighter_id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, trainer_id INTEGER REFERENCES trainer(trainer_id), height REAL, reach REAL, weight REAL, fight_night_weight_gain REAL, debut_year INTEGER);
CREATE TABLE bout (bout_id INTEGER PRIMARY KEY, winner_id INTEGER REFERENCES fighter(fighter_id), loser_id INTEGER REFERENCES fighter(fighter_id), method TEXT, ended_round INTEGER, scheduled_rounds INTEGER, venue TEXT, purse REAL);
INSERT INTO trainer VALUES (1,'Henk','Visser','Iron Shin'),(2,'Noi','Suwan','Tiger Yard'),(3,'Bill','Cray','Iron Shin');
INSERT INTO fighter VALUES (1,'Jade','Moreno',1,170,174,61,3,2015),(2,'Kira','Blom',2,168,166,60,4.5,2019),(3,'Tia','Nkosi',3,175,175,65,2,2021);
INSERT INTO bout VALUES (1,1,2,'knockout',2,3,'Dock Hall',4000),(2,3,1,'decision',5,5,'Arena One',9000),(3,2,3,'stoppage',3,5,'Dock Hall',5500);
