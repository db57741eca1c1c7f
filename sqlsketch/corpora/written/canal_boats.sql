CREATE TABLE wharves (wharf_id INTEGER PRIMARY KEY, wharf TEXT, canal TEXT, moorings INTEGER, has_pub INTEGER);
INSERT INTO wharves VALUES (1,'Braunston','Grand Union',80,1),(2,'Cropredy','Oxford',25,1),(3,'Foxton','Grand Union',30,0);
CREATE TABLE boats (boat_id INTEGER PRIMARY KEY, boat_name TEXT, skipper TEXT, length_ft INTEGER, built INTEGER);
INSERT INTO boats VALUES (1,'Kingfisher','Maud',57,1994),(2,'Slow Coach','Derek',70,1936),(3,'Teasel','Anil',40,2015);
CREATE TABLE cruises (cruise_id INTEGER PRIMARY KEY, boat_id INTEGER REFERENCES boats(boat_id), origin_id INTEGER REFERENCES wharves(wharf_id), dest_id INTEGER REFERENCES wharves(wharf_id), set_off DATE, miles REAL, locks INTEGER);
INSERT INTO cruises VALUES (1,1,1,2,'2024-04-06',23,21),(2,2,3,1,'2024-05-18',27,23),(3,1,2,3,'2023-08-12',50,44);
