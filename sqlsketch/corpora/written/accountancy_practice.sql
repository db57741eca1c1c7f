CREATE TABLE FeeEarner (EarnerID INTEGER PRIMARY KEY, EarnerName TEXT, Grade TEXT, Chartered INTEGER, RecoveryPct REAL);
CREATE TABLE Client (ClientID INTEGER PRIMARY KEY, ClientName TEXT, EntityType TEXT, PartnerID INTEGER REFERENCES FeeEarner(EarnerID), Turnover REAL, TaxRef TEXT, EngagementSigned INTEGER);
CREATE TABLE Filing (FilingID INTEGER PRIMARY KEY, ClientID INTEGER REFERENCES Client(ClientID), ReturnType TEXT, Deadline DATE, SubmittedOn DATE, Penalty REAL);
CREATE TABLE TimeEntry (EntryID INTEGER PRIMARY KEY, EarnerID INTEGER REFERENCES FeeEarner(EarnerID), ClientID INTEGER REFERENCES Client(ClientID), Activity TEXT, WorkDate DATE, Hours REAL, Rate REAL, Billed INTEGER);
INSERT INTO FeeEarner VALUES (1,'Ruth Adair','partner',1,94),(2,'Sean Obi','manager',1,86),(3,'Lily Chu','trainee',0,71);
INSERT INTO Client VALUES (1,'Fenwick Joinery','sole trader',1,88000,'T4471',1),(2,'Orbit Media','limited',1,2400000,'T9020',1),(3,'Paws Trust','charity',1,310000,NULL,0);
INSERT INTO Filing VALUES (1,1,'self assessment','2024-01-31','2024-02-09',100),(2,2,'VAT','2024-11-07',NULL,0),(3,3,'annual accounts','2024-09-30','2024-09-12',0);
INSERT INTO TimeEntry VALUES (1,1,2,'advisory','2024-10-02',2.5,280,1),(2,2,3,'audit','2024-08-19',7,160,0),(3,3,1,'bookkeeping','2024-10-03',4,55,0);
