CREATE TABLE teams (id INTEGER PRIMARY KEY, name TEXT, pub TEXT, players INTEGER);
CREATE TABLE games (home INTEGER REFERENCES teams(id), away INTEGER REFERENCES teams(id), played DATE, home_pins INTEGER, away_pins INTEGER, PRIMARY KEY (home, away));
INSERT INTO teams VALUES (1,'Woodpeckers','Plough',9),(2,'Flatliners','Red Lion',12),(3,'Odd Bods','Plough',8),(4,'Strays','Anchor',7);
INSERT INTO games VALUES (1,2,'2024-10-08',312,298),(2,3,'2024-11-12',287,301),(3,1,'2025-01-14',305,305),(1,4,'2025-01-28',330,270);
