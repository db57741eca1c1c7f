CREATE TABLE builder (builder_id INTEGER PRIMARY KEY, name TEXT, town TEXT, sector TEXT, email TEXT, on_stop INTEGER);
CREATE TABLE scaffolder (scaffolder_id INTEGER PRIMARY KEY, name TEXT, card_level TEXT, joined_year INTEGER, day_rate REAL, chargehand_id INTEGER REFERENCES scaffolder(scaffolder_id));
CREATE TABLE job (job_id INTEGER PRIMARY KEY, site TEXT, builder_id INTEGER REFERENCES builder(builder_id), scaffolder_id INTEGER REFERENCES scaffolder(scaffolder_id), lifts INTEGER, quoted REAL, cost REAL, struck_on DATE);
CREATE TABLE component (component_id INTEGER PRIMARY KEY, name TEXT, material TEXT, owned INTEGER, on_hire INTEGER, unit_value REAL);
INSERT INTO builder VALUES (1,'Harker Homes','Leeds','residential','post@harker.example',0),(2,'Norbuild','York','commercial',NULL,1),(3,'Aire Civils','Leeds','industrial',NULL,0);
INSERT INTO scaffolder VALUES (1,'Mick Doyle','advanced',2006,240,NULL),(2,'Sam Okafor','basic',2019,180,1),(3,'Lee Parry','trainee',2023,110,2);
INSERT INTO job VALUES (1,'Mill Lane',1,1,3,4200,2900,'2024-05-10'),(2,'Minster Court',2,2,6,11000,11800,NULL),(3,'Gas Works',3,1,8,19000,13500,NULL);
INSERT INTO component VALUES (1,'long tube','steel',900,640,22),(2,'ladder beam','aluminium',60,60,140),(3,'toe board','timber',300,0,9);
