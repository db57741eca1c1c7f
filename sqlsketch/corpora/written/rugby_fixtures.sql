CREATE TABLE side (side_code TEXT PRIMARY KEY, side_name TEXT, ground TEXT, ground_cap INTEGER, head_coach TEXT, titles_won INTEGER);
CREATE TABLE squad_member (reg_no INTEGER PRIMARY KEY, known_as TEXT, side_code TEXT REFERENCES side(side_code), posn TEXT, intl_caps INTEGER, wt REAL);
CREATE TABLE fixture (fx_no INTEGER PRIMARY KEY, home_side TEXT REFERENCES side(side_code), away_side TEXT REFERENCES side(side_code), ko_date DATE, home_pts INTEGER, away_pts INTEGER, gate INTEGER, ref_name TEXT);
CREATE TABLE fixture_card (fx_no INTEGER REFERENCES fixture(fx_no), reg_no INTEGER REFERENCES squad_member(reg_no), card_col TEXT, at_min INTEGER, offence TEXT);
INSERT INTO side VALUES ('HAR','Harriers','Kings Park',14000,'Rob Tandy',4),('MIN','Miners','The Pit',8500,'Dai Howell',9),('SEA','Seals','Dock Road',6000,'Ana Fifita',0);
INSERT INTO squad_member VALUES (1,'Sione Tui','HAR','prop',31,124),(2,'Gareth Bowen','MIN','fly-half',58,88),(3,'Alfie Nunn','SEA','wing',0,91);
INSERT INTO fixture VALUES (1,'HAR','MIN','2024-09-07',24,27,12800,'Jo Norwood'),(2,'SEA','HAR','2024-09-14',10,38,4100,'Tim Ash'),(3,'MIN','SEA','2024-10-05',19,19,7000,'Tim Ash');
INSERT INTO fixture_card VALUES (1,1,'yellow',34,'high tackle'),(2,1,'red',71,'stamping'),(3,3,'yellow',8,'offside');
