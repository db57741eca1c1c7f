CREATE TABLE judoka (id INTEGER PRIMARY KEY, forename TEXT, surname TEXT, belt TEXT, kg REAL, dob DATE, sensei_id INTEGER REFERENCES judoka(id));
INSERT INTO judoka VALUES (1,'Haruto','Mori',  'black',81,'1970-02-02',NULL),(2,'Elsa','Lind','brown',57,'2001-06-19',1),(3,'Kofi','Mensah','green',90,'2005-11-30',2);
CREATE TABLE bout (id INTEGER PRIMARY KEY, winner INTEGER REFERENCES judoka(id), loser INTEGER REFERENCES judoka(id), technique TEXT, secs INTEGER, fought_on DATE);
INSERT INTO bout VALUES (1,2,3,'armlock',95,'2024-03-10'),(2,1,2,'hip throw',22,'2023-05-05'),(3,1,3,'foot sweep',140,'2024-06-01');
