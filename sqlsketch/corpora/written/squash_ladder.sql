CREATE TABLE players (player_id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, age INTEGER, left_handed TEXT, rating INTEGER, coach_id INTEGER REFERENCES players(player_id));
INSERT INTO players VALUES (1,'Nadia','Karim',41,'N',1900,NULL),(2,'Tom','Ellery',23,'Y',1500,1),(3,'Priya','Shah',29,'N',1720,1),(4,'Owen','Blake',17,'N',1200,3);
CREATE TABLE matches (match_id INTEGER PRIMARY KEY, winner_id INTEGER REFERENCES players(player_id), loser_id INTEGER REFERENCES players(player_id), played_on DATE, mins INTEGER, court TEXT);
INSERT INTO matches VALUES (1,1,2,'2024-03-02',44,'Glass'),(2,3,2,'2024-04-11',61,'North'),(3,2,4,'2023-12-01',28,'North');
