CREATE TABLE club (code TEXT PRIMARY KEY, name TEXT, pistes INTEGER, floodlit TEXT);
CREATE TABLE tie (hosts TEXT REFERENCES club(code), guests TEXT REFERENCES club(code), on_day DATE, ends INTEGER, rained_off INTEGER, PRIMARY KEY (hosts, guests, on_day));
INSERT INTO club VALUES ('CO','Cochonnets',8,'Y'),('GR','Gravel Rats',4,'N'),('PA','Pastis',12,'Y'),('TI','Tireurs',2,'N');
INSERT INTO tie VALUES ('CO','GR','2024-05-05',17,0),('GR','PA','2024-06-09',0,1),('PA','CO','2024-06-23',21,0),('CO','TI','2023-08-13',11,0);
