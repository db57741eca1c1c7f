CREATE TABLE hospital (id INTEGER PRIMARY KEY, name TEXT, city TEXT, beds INTEGER, teaching INTEGER);
CREATE TABLE surgeon (id INTEGER PRIMARY KEY, name TEXT, specialty TEXT, year_qualified INTEGER, hospital_id INTEGER REFERENCES hospital(id));
CREATE TABLE recipient (id INTEGER PRIMARY KEY, name TEXT, age INTEGER, blood_type TEXT, urgency TEXT, days_waited INTEGER);
CREATE TABLE transplant (id INTEGER PRIMARY KEY, recipient_id INTEGER REFERENCES recipient(id), surgeon_id INTEGER REFERENCES surgeon(id), organ TEXT, donor_age INTEGER, operation_date DATE, theatre_hours REAL, outcome TEXT);
INSERT INTO hospital VALUES (1,'St Brendan','Cork',640,1),(2,'Mercy General','Galway',310,0),(3,'Royal Infirmary','Cork',980,1);
INSERT INTO surgeon VALUES (1,'Alice Keane','renal',1998,1),(2,'Omar Said','cardiac',2009,3),(3,'Petra Vogel','hepatic',2014,3);
INSERT INTO recipient VALUES (1,'Sean Daly',52,'O','routine',810),(2,'Mia Brandt',16,'B','critical',21),(3,'Hugh Tobin',67,'AB','urgent',190);
INSERT INTO transplant VALUES (1,1,1,'kidney',44,'2023-02-14',3.5,'successful'),(2,2,2,'heart',23,'2024-06-09',6,'successful'),(3,3,3,'liver',58,'2024-01-22',9.5,'rejected');
