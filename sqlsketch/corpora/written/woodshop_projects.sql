CREATE TABLE timber (species TEXT PRIMARY KEY, hardness INTEGER, price_per_ft REAL, origin TEXT);
INSERT INTO timber VALUES ('oak',1290,7.5,'France'),('walnut',1010,14,'Turkey'),('pine',420,2.2,'Sweden');
CREATE TABLE project (id INTEGER PRIMARY KEY, name TEXT, maker TEXT, finish TEXT, est_hours REAL, actual_hours REAL, done_on DATE, gift INTEGER);
INSERT INTO project VALUES (1,'Hall Bench','Lars','oil',20,31,'2024-03-30',0),(2,'Chess Box','Tess','shellac',12,10,'2023-12-18',1),(3,'Bookcase','Lars',NULL,40,NULL,NULL,0);
CREATE TABLE cut_list (project_id INTEGER REFERENCES project(id), species TEXT REFERENCES timber(species), feet REAL, PRIMARY KEY (project_id, species));
INSERT INTO cut_list VALUES (1,'oak',24),(2,'walnut',3),(3,'pine',50),(2,'oak',1);
