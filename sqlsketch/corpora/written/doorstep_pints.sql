CREATE TABLE door (id INTEGER PRIMARY KEY, family TEXT, street TEXT, away INTEGER);
CREATE TABLE standing (door_id INTEGER REFERENCES door(id), day TEXT, kind TEXT, pints INTEGER, pence INTEGER, PRIMARY KEY (door_id, day, kind));
INSERT INTO door VALUES (1,'Okafor','Tenter Row',0),(2,'Pryce','Tenter Row',1),(3,'Lindqvist','Gas Street',0);
INSERT INTO standing VALUES (1,'Monday','whole',4,85),(1,'Friday','skimmed',2,80),(2,'Monday','oat',1,140),(3,'Friday','whole',3,85);
