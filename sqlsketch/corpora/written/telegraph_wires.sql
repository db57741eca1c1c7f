CREATE TABLE office (office_code TEXT PRIMARY KEY, office_name TEXT, office_class INTEGER, opened INTEGER, clerks INTEGER, messages_sent INTEGER);
CREATE TABLE clerk (clerk_id INTEGER PRIMARY KEY, clerk_name TEXT, office_code TEXT REFERENCES office(office_code), words_per_minute INTEGER, wage REAL);
CREATE TABLE message (message_id INTEGER PRIMARY KEY, from_office TEXT REFERENCES office(office_code), to_office TEXT REFERENCES office(office_code), clerk_id INTEGER REFERENCES clerk(clerk_id), sender_name TEXT, message_class TEXT, words INTEGER, charge REAL);
INSERT INTO office VALUES ('DGC','Dodge Creek',1,1866,9,41000),('FTB','Fort Bell',2,1871,3,8800),('SLV','Silverton',2,1879,2,5100);
INSERT INTO clerk VALUES (1,'Abe Colter','DGC',38,70),(2,'Hattie Ross','FTB',44,55),(3,'Eli Stamp','DGC',27,40);
INSERT INTO message VALUES (1,'DGC','FTB',1,'Judge Amory','urgent',12,1.8),(2,'FTB','DGC',2,'Mrs Pike','ordinary',25,1.2),(3,'DGC','SLV',3,'Judge Amory','press',310,6);
