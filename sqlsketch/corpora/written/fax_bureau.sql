CREATE TABLE machines (machine_id INTEGER PRIMARY KEY, brand TEXT, desk INTEGER, installed INTEGER, toner_capacity INTEGER, toner_used INTEGER);
CREATE TABLE clerks (clerk_id INTEGER PRIMARY KEY, f_name TEXT, l_name TEXT, rota TEXT);
CREATE TABLE faxes (fax_id INTEGER PRIMARY KEY, machine_id INTEGER REFERENCES machines(machine_id), clerk_id INTEGER REFERENCES clerks(clerk_id), sender TEXT, recipient TEXT, attempt INTEGER, pages INTEGER, confirmed_pages_total INTEGER, seconds INTEGER, page_fee REAL, sent_on DATE);
INSERT INTO machines VALUES (1,'Okifax',1,1999,3000,2850),(2,'Telmar',2,2007,5000,1200),(3,'Okifax',4,2012,3000,3000);
INSERT INTO clerks VALUES (1,'Vic','Amato','days'),(2,'Wanda','Beck','nights'),(3,'Yann','Colas','days');
INSERT INTO faxes VALUES (1,1,1,'Harbour Office','Customs',1,6,6,140,0.5,'2024-01-15'),(2,2,2,'Customs','Land Registry',3,22,17,610,0.4,'2024-02-20'),(3,3,3,'Town Clinic','Harbour Office',2,2,2,45,0.8,'2023-12-05');
