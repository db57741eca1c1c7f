CREATE TABLE county_team (team_id INTEGER PRIMARY KEY, county TEXT, province TEXT, titles INTEGER, last_title_year INTEGER);
CREATE TABLE manager (manager_id INTEGER PRIMARY KEY, forename TEXT, surname TEXT, team_id INTEGER REFERENCES county_team(team_id), appointed INTEGER);
CREATE TABLE hurler (hurler_id INTEGER PRIMARY KEY, forename TEXT, surname TEXT, team_id INTEGER REFERENCES county_team(team_id), points INTEGER, points_from_frees INTEGER, games INTEGER);
CREATE TABLE fixture (fixture_id INTEGER PRIMARY KEY, round_no INTEGER, home_id INTEGER REFERENCES county_team(team_id), away_id INTEGER REFERENCES county_team(team_id), home_total INTEGER, away_total INTEGER, attendance INTEGER, ticket_price REAL);
INSERT INTO county_team VALUES (1,'Clare','Munster',5,2013),(2,'Wexford','Leinster',6,1996),(3,'Antrim','Ulster',0,NULL);
INSERT INTO manager VALUES (1,'Donal','Feeney',1,2019),(2,'Colm','Devane',2,2023),(3,'Eoin','Tansey',3,2021);
INSERT INTO hurler VALUES (1,'Cian','Mulvey',1,54,30,6),(2,'Rory','Gantly',2,21,0,5),(3,'Niall','Corr',3,38,33,4);
INSERT INTO fixture VALUES (1,1,1,2,29,24,18000,25),(2,2,3,1,17,33,5200,15),(3,4,2,3,22,22,9100,20);
