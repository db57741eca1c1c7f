CREATE TABLE dancers (dancer_ref INTEGER PRIMARY KEY, forename TEXT, surname TEXT, company_rank TEXT, trained_at TEXT, joined_on DATE, wkly_pay REAL);
CREATE TABLE works (work_title TEXT PRIMARY KEY, choreo_by TEXT, music_by TEXT, prem_year INTEGER, act_count INTEGER, run_mins INTEGER);
CREATE TABLE perfs (perf_ref INTEGER PRIMARY KEY, work_title TEXT REFERENCES works(work_title), perf_date DATE, house TEXT, tix_sold INTEGER, tix_price REAL, matinee_yn TEXT);
CREATE TABLE perf_dancers (perf_ref INTEGER REFERENCES perfs(perf_ref), dancer_ref INTEGER REFERENCES dancers(dancer_ref), part_name TEXT, PRIMARY KEY (perf_ref,dancer_ref));
INSERT INTO dancers VALUES (1,'Yuna','Seo','principal','Vaganova','2014-09-01',1450),(2,'Leo','Marsh','soloist','Elmhurst','2019-08-15',980),(3,'Ada','Quinn','corps','Elmhurst','2023-01-09',620);
INSERT INTO works VALUES ('Swan Lake','Petipa','Tchaikovsky',1895,4,170),('Giselle','Coralli','Adam',1841,2,125),('Apollo','Balanchine','Stravinsky',1928,1,32);
INSERT INTO perfs VALUES (1,'Swan Lake','2024-03-08','Lyric',1320,58,'N'),(2,'Giselle','2024-05-11','Alhambra',870,42,'Y'),(3,'Apollo','2023-11-02','Lyric',640,35,'N');
INSERT INTO perf_dancers VALUES (1,1,'Odette'),(1,2,'Siegfried'),(2,3,'Myrtha');
