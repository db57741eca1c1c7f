CREATE TABLE main (svc_no INTEGER PRIMARY KEY, surname TEXT, hometown TEXT, platoon INTEGER, hut INTEGER, intake_year INTEGER, height_cm INTEGER);
CREATE TABLE officer (svc_no INTEGER PRIMARY KEY, surname TEXT, hometown TEXT, platoon INTEGER, hut INTEGER, intake_year INTEGER, height_cm INTEGER);
CREATE TABLE kit_issue (issue_id INTEGER PRIMARY KEY, recruit_svc_no INTEGER REFERENCES main(svc_no), item TEXT, size INTEGER, qty INTEGER, issued_on DATE);
INSERT INTO main VALUES (7001,'Baxter','Leeds',1,14,2023,181),(7002,'Osei','Derby',2,14,2024,175),(7003,'Flynn','Leeds',2,16,2024,169);
INSERT INTO officer VALUES (301,'Harcourt','Bath',1,2,2011,184),(302,'Mistry','Leeds',2,2,2015,172),(303,'Vane','York',3,3,2015,178);
INSERT INTO kit_issue VALUES (1,7001,'boots',10,2,'2024-02-01'),(2,7002,'socks',9,6,'2024-03-04'),(3,7002,'boots',9,1,'2024-03-04');
