CREATE TABLE shows (slug TEXT PRIMARY KEY, title TEXT, host TEXT, topic TEXT, explicit INTEGER);
INSERT INTO shows VALUES ('dt','Deep Time','Una Frost','history',0),('lr','Lab Rats','Ben Okoro','science',0),('gh','Giggle Hour','Una Frost','comedy',1);
CREATE TABLE episodes (slug TEXT REFERENCES shows(slug), ep_no INTEGER, title TEXT, guest TEXT, runtime_min INTEGER, aired DATE, downloads INTEGER, listened INTEGER, PRIMARY KEY (slug, ep_no));
INSERT INTO episodes VALUES ('dt',1,'Salt Roads','Ivy Chen',52,'2023-04-02',18000,1),('dt',2,'The Last Viking',NULL,47,'2023-04-09',22500,0),('lr',1,'Slime','Ivy Chen',28,'2024-01-11',1400,0);
