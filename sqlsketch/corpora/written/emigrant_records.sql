CREATE TABLE SHIPS (ship_id INTEGER PRIMARY KEY, ship_name TEXT, shipping_line TEXT, propulsion TEXT, launched INTEGER, berths INTEGER);
CREATE TABLE VOYAGES (voyage_id INTEGER PRIMARY KEY, ship_id INTEGER REFERENCES SHIPS(ship_id), master TEXT, port_from TEXT, port_to TEXT, sailing_year INTEGER, days_at_sea INTEGER, deaths_aboard INTEGER);
CREATE TABLE EMIGRANTS (emigrant_id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, age INTEGER, trade TEXT, origin TEXT, literate INTEGER, ticket_class TEXT, voyage_id INTEGER REFERENCES VOYAGES(voyage_id));
INSERT INTO SHIPS VALUES (1,'Hopewell','Black Star','sail',1838,320),(2,'Teutonia','Hansa','steam',1881,1100),(3,'Ocean Queen','Black Star','steam',1874,850);
INSERT INTO VOYAGES VALUES (1,1,'James Orr','Liverpool','Quebec',1847,46,31),(2,2,'Karl Janke','Hamburg','New York',1892,11,1),(3,3,'Henry Lyle','Liverpool','Melbourne',1883,52,4);
INSERT INTO EMIGRANTS VALUES (1,'Bridget','Walsh',19,'servant','Ireland',0,'steerage',1),(2,'Josef','Novotny',34,'blacksmith','Bohemia',1,'steerage',2),(3,'Arthur','Penrose',42,'miner','Cornwall',1,'cabin',3);
