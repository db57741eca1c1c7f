CREATE TABLE dwelling (dwelling_id INTEGER PRIMARY KEY, street TEXT, house_number INTEGER, ward INTEGER, rooms INTEGER, windows INTEGER, landlord TEXT);
CREATE TABLE records (line_no INTEGER PRIMARY KEY, dwelling_id INTEGER REFERENCES dwelling(dwelling_id), forename TEXT, surname TEXT, sex TEXT, birth_year INTEGER, occupation TEXT, children INTEGER);
INSERT INTO dwelling VALUES (1,'Tanner Row',14,3,4,6,'Booth'),(2,'Tanner Row',16,3,2,3,'Booth'),(3,'Mill Lane',2,5,7,12,'Sykes');
INSERT INTO records VALUES (1,1,'Eliza','Hirst','F',1860,'weaver',5),(2,1,'John','Hirst','M',1857,'carter',5),(3,3,'Agnes','Firth','F',1882,'maid',0);
