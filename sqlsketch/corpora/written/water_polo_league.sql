CREATE TABLE Teams (TeamID INTEGER PRIMARY KEY, TeamName TEXT, Town TEXT, Founded INTEGER);
INSERT INTO Teams VALUES (1,'Otters','Exeter',1921),(2,'Marlins','Bristol',1988),(3,'Seals','Bristol',2004);
CREATE TABLE Games (GameID INTEGER PRIMARY KEY, HomeTeamID INTEGER REFERENCES Teams(TeamID), AwayTeamID INTEGER REFERENCES Teams(TeamID), GameDate DATE, HomeGoals INTEGER, AwayGoals INTEGER, Crowd INTEGER, Referee TEXT);
INSERT INTO Games VALUES (1,1,2,'2024-02-03',11,9,240,'Novak'),(2,2,3,'2024-02-17',7,7,130,'Price'),(3,3,1,'2023-10-08',5,12,90,'Novak');
