CREATE TABLE researcher (res_id INTEGER PRIMARY KEY, full_name TEXT, field TEXT, rank TEXT, papers INTEGER, supervisor_id INTEGER REFERENCES researcher(res_id));
INSERT INTO researcher VALUES (1,'Greta Holm','optics','professor',112,NULL),(2,'Yusuf Demir','optics','postdoc',14,1),(3,'Lin Zhao','plasma','student',2,2);
CREATE TABLE instrument (inst_id INTEGER PRIMARY KEY, name TEXT, room TEXT, cost INTEGER, working TEXT);
INSERT INTO instrument VALUES (1,'laser','B2',180000,'Y'),(2,'spectrometer','B2',45000,'N'),(3,'cryostat','C7',92000,'Y');
CREATE TABLE experiment (exp_id INTEGER PRIMARY KEY, title TEXT, res_id INTEGER REFERENCES researcher(res_id), inst_id INTEGER REFERENCES instrument(inst_id), run_on DATE, hrs REAL, succeeded INTEGER);
INSERT INTO experiment VALUES (1,'Slow Light',2,1,'2024-02-12',9,1),(2,'Cold Trap',3,3,'2024-03-05',30,0),(3,'Line Width',1,2,'2023-06-20',4,1);
