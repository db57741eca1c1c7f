CREATE TABLE beaches (bch TEXT PRIMARY KEY, island TEXT, len_km REAL, sand_col TEXT, lit_at_night TEXT, warden TEXT);
CREATE TABLE turtles (flipper_tag TEXT PRIMARY KEY, nickname TEXT, species TEXT, shell_len_cm REAL, shell_wid_cm REAL, first_seen_yr INTEGER);
CREATE TABLE nests (nest_no INTEGER PRIMARY KEY, flipper_tag TEXT REFERENCES turtles(flipper_tag), bch TEXT REFERENCES beaches(bch), laid_dt DATE, hatch_dt DATE, n_eggs INTEGER, n_hatched INTEGER, depth_cm INTEGER);
CREATE TABLE nest_raids (raid_no INTEGER PRIMARY KEY, nest_no INTEGER REFERENCES nests(nest_no), predator TEXT, eggs_lost INTEGER);
INSERT INTO beaches VALUES ('Long Bay','Sal',3.2,'white','N','Ines Lima'),('Black Cove','Fogo',0.6,'black','N','Rui Neves'),('Harbour Strand','Sal',1.4,'golden','Y','Ines Lima');
INSERT INTO turtles VALUES ('T401','Bertha','leatherback',158,112,2011),('T402','Olive','loggerhead',84,70,2019),('T403','Pearl','green',103,88,2022);
INSERT INTO nests VALUES (1,'T401','Long Bay','2024-06-03','2024-08-04',82,51,75),(2,'T402','Black Cove','2024-07-11',NULL,110,0,48),(3,'T402','Long Bay','2023-07-01','2023-08-25',98,90,52);
INSERT INTO nest_raids VALUES (1,2,'dog',64),(2,1,'crab',9),(3,2,'crab',12);
