CREATE TABLE station (code TEXT PRIMARY KEY, name TEXT, country TEXT, platforms INTEGER, step_free INTEGER);
INSERT INTO station VALUES ('VIE','Vienna','Austria',12,1),('HAM','Hamburg','Germany',14,1),('ROM','Rome','Italy',32,0);
CREATE TABLE train (train_no INTEGER PRIMARY KEY, name TEXT, from_code TEXT REFERENCES station(code), to_code TEXT REFERENCES station(code), hours REAL, fare REAL, berths INTEGER, dining_car INTEGER);
INSERT INTO train VALUES (490,'North Star','VIE','HAM',13,89,210,1),(233,'Allegro','VIE','ROM',14,99,180,0),(294,'Tosca','ROM','VIE',13.5,79,180,1);
