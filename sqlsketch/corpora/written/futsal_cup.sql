CREATE TABLE club (club_id INTEGER PRIMARY KEY, name TEXT, town TEXT, founded INTEGER);
CREATE TABLE player (player_id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, club_id INTEGER REFERENCES club(club_id), age INTEGER, goals INTEGER, penalty_goals_share REAL, assists INTEGER);
CREATE TABLE referee (referee_id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, grade INTEGER);
CREATE TABLE tie (tie_id INTEGER PRIMARY KEY, round INTEGER, home_side TEXT, away_side TEXT, home_score INTEGER, away_score INTEGER, crowd INTEGER, referee_id INTEGER REFERENCES referee(referee_id));
INSERT INTO club VALUES (1,'Comets','Derby',1998),(2,'Vipers','Luton',2005),(3,'Atlas','Derby',2011);
INSERT INTO player VALUES (1,'Nuno','Reis',1,24,12,0.25,4),(2,'Omar','Haddad',2,31,5,0,9),(3,'Luke','Finch',3,19,8,0.5,8);
INSERT INTO referee VALUES (1,'Carla','Dunn',1),(2,'Peter','Okoye',2),(3,'Sam','Wirth',3);
INSERT INTO tie VALUES (1,1,'Comets','Vipers',4,2,310,1),(2,2,'Atlas','Comets',3,3,150,2),(3,5,'Vipers','Atlas',1,6,420,1);
