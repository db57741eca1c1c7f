CREATE TABLE caches (gc_code TEXT PRIMARY KEY, cache_name TEXT, size TEXT, difficulty REAL, hidden_by TEXT, hidden_on DATE, hint TEXT, archived INTEGER);
INSERT INTO caches VALUES ('GC1A','Troll Toll','micro',3.5,'mudboots','2018-04-22','under the bridge',0),('GC2B','Owl Post','regular',1.5,'TeamFern','2021-09-05',NULL,0),('GC3C','Last Orders','small',5,'mudboots','2012-01-30','magnetic',1);
CREATE TABLE visits (gc_code TEXT REFERENCES caches(gc_code), seeker TEXT, visited DATE, found TEXT, search_mins INTEGER);
INSERT INTO visits VALUES ('GC1A','Pip','2024-03-30','Y',25),('GC2B','Wanda','2024-04-01','Y',4),('GC3C','Pip','2019-06-15','N',70);
