CREATE TABLE talks (talk_no INTEGER PRIMARY KEY, headline TEXT, host TEXT, air_date DATE, length_min INTEGER, seat_cap INTEGER, replay_url TEXT);
CREATE TABLE prospects (prospect_no INTEGER PRIMARY KEY, person TEXT, employer TEXT, job TEXT, lead_score INTEGER, do_not_call TEXT);
CREATE TABLE regs (reg_no INTEGER PRIMARY KEY, talk_no INTEGER REFERENCES talks(talk_no), prospect_no INTEGER REFERENCES prospects(prospect_no), reg_date DATE, heard_via TEXT, showed INTEGER, watched_min INTEGER, nps INTEGER);
INSERT INTO talks VALUES (1,'Budgeting 101','Cora','2024-03-12',45,500,'v/1'),(2,'Hiring Fast','Dmitri','2024-10-08',60,200,NULL),(3,'Data Basics','Cora','2025-02-04',30,1000,NULL);
INSERT INTO prospects VALUES (1,'Hal Berry','Zenco','CFO',88,'N'),(2,'Uma Sethi','Quill','recruiter',41,'Y'),(3,'Rob Lane',NULL,'founder',67,'N');
INSERT INTO regs VALUES (1,1,1,'2024-03-01','newsletter',1,44,9),(2,2,2,'2024-10-07','linkedin',0,0,NULL),(3,2,3,'2024-09-20','referral',1,18,6);
