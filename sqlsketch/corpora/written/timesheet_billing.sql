CREATE TABLE consultant (cons_id INTEGER PRIMARY KEY, cons_name TEXT, grade TEXT, office TEXT, joined_on DATE, left_on DATE);
CREATE TABLE engagement (eng_id INTEGER PRIMARY KEY, eng_name TEXT, client TEXT, budget_hrs INTEGER, deadline DATE, closed INTEGER);
CREATE TABLE time_entry (entry_id INTEGER PRIMARY KEY, cons_id INTEGER REFERENCES consultant(cons_id), eng_id INTEGER REFERENCES engagement(eng_id), work_date DATE, hrs REAL, rate REAL, billable TEXT, activity TEXT);
INSERT INTO consultant VALUES (1,'Asha Nair','partner','Boston','2008-03-03',NULL),(2,'Will Tate','associate','Denver','2023-07-10',NULL),(3,'Greta Holm','principal','Boston','2015-01-19','2024-09-30');
INSERT INTO engagement VALUES (1,'Atlas','Corvex',400,'2025-03-31',0),(2,'Beacon','Yarrow',120,'2024-06-14',1),(3,'Comet','Corvex',900,NULL,0);
INSERT INTO time_entry VALUES (1,1,1,'2024-10-07',3,450,'Y','workshop'),(2,2,1,'2024-10-08',11,160,'Y','research'),(3,3,2,'2024-05-21',5.5,300,'N','travel');
