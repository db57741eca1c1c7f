CREATE TABLE pubs (pub_id INTEGER PRIMARY KEY, pub TEXT, village TEXT, serves_food INTEGER, tables_total INTEGER, tables_reserved INTEGER, quizmaster TEXT);
CREATE TABLE teams (team_id INTEGER PRIMARY KEY, team TEXT, pub_id INTEGER REFERENCES pubs(pub_id), speciality TEXT, num_players INTEGER, first_season INTEGER, trophies INTEGER, spun_off_from INTEGER REFERENCES teams(team_id));
CREATE TABLE results (result_id INTEGER PRIMARY KEY, team_id INTEGER REFERENCES teams(team_id), played DATE, theme TEXT, points REAL, bonus REAL, stake REAL, winnings REAL, dispute TEXT);
INSERT INTO pubs VALUES (1,'Red Lion','Ashby',1,14,14,'Colin'),(2,'Plough','Barton',0,9,4,NULL),(3,'Anchor','Ashby',0,11,0,'Moira');
INSERT INTO teams VALUES (1,'Know It Owls',1,'history',6,2008,5,NULL),(2,'Wild Guesses',2,'sport',4,2020,0,1),(3,'Last Orders',3,'science',3,2023,0,2);
INSERT INTO results VALUES (1,1,'2024-03-05',  'general',52,6,12,60,NULL),(2,2,'2023-12-19','christmas',38,0,8,0,'phone use'),(3,3,'2024-10-29','halloween',44,10,6,5,NULL);
