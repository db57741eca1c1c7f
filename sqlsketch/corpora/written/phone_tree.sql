CREATE TABLE warden (id INTEGER PRIMARY KEY, name TEXT, called_by INTEGER REFERENCES warden(id), lane TEXT, sandbags INTEGER);
INSERT INTO warden VALUES (1,'Maureen',NULL,'Bridge End',40),(2,'Idris',1,'Weir Walk',25),(3,'Chen',1,'Bridge End',10),(4,'Polly',2,'Osier Close',0);
