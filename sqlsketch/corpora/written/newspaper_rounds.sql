CREATE TABLE carrier (id INTEGER PRIMARY KEY, name TEXT, age INTEGER, transport TEXT, weekly_wage REAL);
CREATE TABLE house (id INTEGER PRIMARY KEY, carrier_id INTEGER REFERENCES carrier(id), occupant TEXT, street TEXT, arrears REAL);
CREATE TABLE paper (id INTEGER PRIMARY KEY, masthead TEXT, format TEXT, cover_price REAL, weight_g INTEGER);
CREATE TABLE standing_order (house_id INTEGER REFERENCES house(id), paper_id INTEGER REFERENCES paper(id), days_per_week INTEGER, since_year INTEGER);
INSERT INTO carrier VALUES (1,'Alfie',14,'bicycle',28),(2,'Maya',16,'scooter',35),(3,'Stan',68,'foot',40);
INSERT INTO house VALUES (1,1,'Mrs Gill','Mill Lane',0),(2,1,'Mr Frost','High Street',18.5),(3,2,'Dr Rao','Mill Lane',4);
INSERT INTO paper VALUES (1,'Bugle','tabloid',0.9,120),(2,'Courier','broadsheet',2.8,340),(3,'Advertiser','local',1.2,90);
INSERT INTO standing_order VALUES (1,1,6,2009),(1,3,1,2015),(3,2,7,2021);
