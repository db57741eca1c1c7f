CREATE TABLE bowlers (bowler_id INTEGER PRIMARY KEY, name TEXT, team TEXT, division INTEGER, locker INTEGER, balls_owned INTEGER);
CREATE TABLE log (id INTEGER PRIMARY KEY, bowler_id INTEGER REFERENCES bowlers(bowler_id), lane INTEGER, season INTEGER, score INTEGER, strikes INTEGER, spares INTEGER, played DATE);
INSERT INTO bowlers VALUES (1,'Dee Marsh','Pin Pals',1,44,3),(2,'Omar Said','Gutter Gang',2,17,1),(3,'Lou Tan','Pin Pals',1,45,2);
INSERT INTO log VALUES (1,1,7,2023,201,6,3,'2023-10-02'),(2,2,8,2024,143,2,4,'2024-04-09'),(3,1,8,2024,188,5,2,'2024-04-09');
