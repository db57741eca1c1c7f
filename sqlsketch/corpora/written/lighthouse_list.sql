CREATE TABLE lighthouse (light_name TEXT, coast TEXT, tower_m REAL, range_nmi INTEGER, steps INTEGER, first_lit INTEGER, engineer TEXT, open_to_public TEXT);
INSERT INTO lighthouse VALUES ('Gull Rock','west',49,22,219,1858,'Stevenson','N'),('Point Clear','south',23,18,90,1791,'Smeaton','Y'),('Skerry Head','north',36,24,170,1902,'Stevenson','Y');
