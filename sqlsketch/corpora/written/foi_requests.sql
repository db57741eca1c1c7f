CREATE TABLE agencies (id INTEGER PRIMARY KEY, name TEXT, acronym TEXT, tier TEXT, headcount INTEGER, year_established INTEGER);
CREATE TABLE requesters (id INTEGER PRIMARY KEY, name TEXT, occupation TEXT, town TEXT, email TEXT);
CREATE TABLE requests (id INTEGER PRIMARY KEY, agency_id INTEGER REFERENCES agencies(id), requester_id INTEGER REFERENCES requesters(id), subject TEXT, date_filed DATE, date_answered DATE, decision TEXT, fee REAL, pages_released INTEGER);
CREATE TABLE appeals (id INTEGER PRIMARY KEY, request_id INTEGER REFERENCES requests(id), grounds TEXT, ruling TEXT);
INSERT INTO agencies VALUES (1,'Highways Authority','HA','national',5200,1964),(2,'Water Inspectorate','WI','regional',340,1991),(3,'Land Registry','LR','national',2100,1902);
INSERT INTO requesters VALUES (1,'Priya Shah','journalist','Leeds','priya@example.org'),(2,'Owen Marsh','lawyer','Bath','owen@example.com'),(3,'Fen Li','student','York',NULL);
INSERT INTO requests VALUES (1,1,1,'Pothole compensation','2023-01-09','2023-02-20','granted',0,140),(2,2,2,'Sewage discharges','2023-05-14','2023-08-01','refused',25,0),(3,3,1,'Overseas owners','2024-02-02',NULL,'pending',60,0);
INSERT INTO appeals VALUES (1,2,'public interest','upheld'),(2,1,'redaction','dismissed'),(3,3,'delay','upheld');
