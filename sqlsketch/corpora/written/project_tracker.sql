CREATE TABLE people (id INTEGER PRIMARY KEY, name TEXT, role TEXT, team TEXT, bill_rate REAL, is_contractor INTEGER);
CREATE TABLE projects (id INTEGER PRIMARY KEY, name TEXT, client TEXT, lead_id INTEGER REFERENCES people(id), budget REAL, deadline DATE, archived INTEGER);
CREATE TABLE tasks (id INTEGER PRIMARY KEY, title TEXT, project_id INTEGER REFERENCES projects(id), assignee_id INTEGER REFERENCES people(id), reporter_id INTEGER REFERENCES people(id), status TEXT, priority TEXT, estimate_hours REAL);
CREATE TABLE time_entries (id INTEGER PRIMARY KEY, task_id INTEGER REFERENCES tasks(id), person_id INTEGER REFERENCES people(id), worked_on DATE, hours REAL, billable INTEGER);
INSERT INTO people VALUES (1,'Anna Berg','designer','Studio',95,0),(2,'Carlos Vega','developer','Platform',120,1),(3,'Wen Li','tester','Platform',70,0);
INSERT INTO projects VALUES (1,'Apollo','Redbank',1,80000,'2025-03-31',0),(2,'Website Refresh','Milko',2,15000,'2024-10-01',1),(3,'Atlas','Redbank',2,240000,NULL,0);
INSERT INTO tasks VALUES (1,'Fix login timeout',1,2,3,'open','high',6),(2,'Draw icons',2,1,2,'done','low',12),(3,'Migrate database',3,NULL,1,'blocked','critical',NULL),(4,'Write test plan',1,3,1,'in progress','medium',8);
INSERT INTO time_entries VALUES (1,1,2,'2024-11-04',3,1),(2,2,1,'2024-09-10',9,1),(3,4,3,'2025-01-06',2,0);
