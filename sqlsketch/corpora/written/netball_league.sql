CREATE TABLE Clubs (ClubID INTEGER PRIMARY KEY, ClubName TEXT, Town TEXT, Tier TEXT, IndoorCourt INTEGER, Sponsor TEXT, FeederForID INTEGER REFERENCES Clubs(ClubID));
CREATE TABLE Players (PlayerID INTEGER PRIMARY KEY, PlayerName TEXT, ClubID INTEGER REFERENCES Clubs(ClubID), Role TEXT, HeightCm INTEGER, DebutYear INTEGER, Caps INTEGER, Fit INTEGER);
CREATE TABLE SeasonStats (StatID INTEGER PRIMARY KEY, PlayerID INTEGER REFERENCES Players(PlayerID), Season INTEGER, Games INTEGER, Attempts REAL, Goals REAL, Intercepts INTEGER, Turnovers INTEGER);
INSERT INTO Clubs VALUES (1,'Comets','Luton','senior',1,'Brightwater',NULL),(2,'Sparks','Luton','junior',0,NULL,1),(3,'Falcons','Bedford','senior',0,NULL,NULL);
INSERT INTO Players VALUES (1,'Amy Oduya',1,'shooter',188,2012,14,1),(2,'Beth Lowe',3,'defender',181,2020,0,0),(3,'Cara Nye',2,'centre',166,2023,0,1);
INSERT INTO SeasonStats VALUES (1,1,2024,18,610,552,3,29),(2,2,2024,11,0,0,41,12),(3,3,2023,16,0,0,22,35);
