CREATE TABLE climber (climber_id INTEGER PRIMARY KEY, forename TEXT, surname TEXT, yard TEXT, with_us_since INTEGER, first_aider INTEGER, accidents INTEGER, crew_lead_id INTEGER REFERENCES climber(climber_id));
CREATE TABLE garden (garden_id INTEGER PRIMARY KEY, address TEXT, borough TEXT, conservation_area INTEGER, owner_email TEXT);
CREATE TABLE cut (cut_id INTEGER PRIMARY KEY, garden_id INTEGER REFERENCES garden(garden_id), climber_id INTEGER REFERENCES climber(climber_id), species TEXT, work TEXT, height_before REAL, height_after REAL, hours REAL, hourly_charge REAL, disease TEXT);
INSERT INTO climber VALUES (1,'Rob','Ashby','Kingston',2007,1,2,NULL),(2,'Mina','Kaya','Kingston',2019,0,0,1),(3,'Luke','Orr','Epsom',2022,1,0,2);
INSERT INTO garden VALUES (1,'4 Park Rise','Richmond',1,'rise@example.org'),(2,'19 Hill View','Sutton',0,NULL),(3,'2 Ferry Walk','Richmond',0,NULL);
INSERT INTO cut VALUES (1,1,1,'oak','reduction',21,17,7,85,NULL),(2,2,2,'ash','felling',16,0,9,70,'dieback'),(3,3,3,'lime','pollard',12,6,4,60,NULL);
