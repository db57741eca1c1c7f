CREATE TABLE agent (id INTEGER PRIMARY KEY, name TEXT, team TEXT, started DATE, part_time INTEGER);
CREATE TABLE org (id INTEGER PRIMARY KEY, name TEXT, country TEXT, vip INTEGER);
CREATE TABLE conversation (id INTEGER PRIMARY KEY, subject TEXT, org_id INTEGER REFERENCES org(id), assignee_id INTEGER REFERENCES agent(id), channel TEXT, state TEXT, created DATE, reply_mins INTEGER, csat INTEGER);
INSERT INTO agent VALUES (1,'Tess','billing','2020-02-03',0),(2,'Marco','technical','2023-08-14',1),(3,'Ife','technical','2018-05-01',0);
INSERT INTO org VALUES (1,'Kestrel','Canada',1),(2,'Mapleworks','Ireland',0),(3,'Dunmore','Spain',0);
INSERT INTO conversation VALUES (1,'Refund request',1,1,'email','solved','2024-05-02',45,5),(2,'Cannot login',2,NULL,'chat','open','2024-10-19',NULL,NULL),(3,'Broken export',1,2,'phone','pending','2024-09-30',190,2);
