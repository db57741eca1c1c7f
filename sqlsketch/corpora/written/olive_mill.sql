CREATE TABLE grower (g_id INTEGER PRIMARY KEY, g_name TEXT, g_village TEXT, g_age INTEGER);
CREATE TABLE grove (gr_id INTEGER PRIMARY KEY, g_id INTEGER REFERENCES grower(g_id), gr_name TEXT, gr_trees INTEGER, gr_altitude INTEGER, gr_organic INTEGER);
CREATE TABLE cultivar (c_id INTEGER PRIMARY KEY, c_name TEXT, c_origin TEXT);
CREATE TABLE pressing (p_id INTEGER PRIMARY KEY, gr_id INTEGER REFERENCES grove(gr_id), c_id INTEGER REFERENCES cultivar(c_id), p_year INTEGER, p_kilos INTEGER, p_litres INTEGER, p_acidity REAL);
INSERT INTO grower VALUES (1,'Nikos','Vamos',71),(2,'Eleni','Spili',44),(3,'Manos','Vamos',36);
INSERT INTO grove VALUES (1,1,'Upper Terrace',320,540,1),(2,2,'Riverside',900,80,0),(3,1,'Chapel Field',150,300,0);
INSERT INTO cultivar VALUES (1,'Koroneiki','Greece'),(2,'Picual','Spain'),(3,'Frantoio','Italy');
INSERT INTO pressing VALUES (1,1,1,2022,4000,820,0.3),(2,2,2,2023,11000,1900,0.7),(3,1,3,2023,1500,260,0.4);
