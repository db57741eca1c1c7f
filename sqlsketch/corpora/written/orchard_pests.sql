CREATE TABLE orchard (orchard_id INTEGER PRIMARY KEY, name TEXT, fruit TEXT, valley TEXT, num_trees INTEGER, year_planted INTEGER);
CREATE TABLE pest (pest_id INTEGER PRIMARY KEY, common_name TEXT, latin_name TEXT, kind TEXT, native_to TEXT, notifiable INTEGER);
CREATE TABLE infestation (infestation_id INTEGER PRIMARY KEY, orchard_id INTEGER REFERENCES orchard(orchard_id), pest_id INTEGER REFERENCES pest(pest_id), detected DATE, trees_affected INTEGER, crop_loss_pct REAL);
CREATE TABLE treatment (treatment_id INTEGER PRIMARY KEY, infestation_id INTEGER REFERENCES infestation(infestation_id), method TEXT, cost REAL, worked TEXT);
INSERT INTO orchard VALUES (1,'Sunny Slope','apple','Teme',4200,1998),(2,'Old Glebe','pear','Wye',900,1964),(3,'Redhill','cherry','Teme',2600,2015);
INSERT INTO pest VALUES (1,'codling moth','Cydia pomonella','insect','Europe',0),(2,'fire blight','Erwinia amylovora','bacterium','North America',1),(3,'brown rot','Monilinia laxa','fungus','Europe',0);
INSERT INTO infestation VALUES (1,1,1,'2023-06-12',600,8),(2,2,2,'2024-05-03',140,35),(3,3,3,'2024-07-19',310,12);
INSERT INTO treatment VALUES (1,1,'traps',1200,'Y'),(2,2,'pruning',3400,'N'),(3,3,'spraying',2100,'Y');
