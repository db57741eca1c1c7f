CREATE TABLE member (handle TEXT PRIMARY KEY, name TEXT, country TEXT, joined DATE, invited_by TEXT REFERENCES member(handle));
INSERT INTO member VALUES ('aino7','Aino','Finland','2019-04-01',NULL),('bru','Bruno','Portugal','2021-08-15','aino7'),('mei_m','Mei','Taiwan','2023-01-09','bru');
CREATE TABLE postcard (id INTEGER PRIMARY KEY, sender TEXT REFERENCES member(handle), recipient TEXT REFERENCES member(handle), theme TEXT, posted DATE, arrived DATE, km INTEGER, postage REAL);
INSERT INTO postcard VALUES (1,'aino7','bru','lighthouse','2024-03-01','2024-03-09',3360,2.3),(2,'mei_m','aino7','castle','2024-04-02',NULL,7970,0.9),(3,'bru','mei_m','map','2023-06-11','2023-07-01',11000,1.4);
