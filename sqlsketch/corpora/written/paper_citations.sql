CREATE TABLE journal (journal_id INTEGER PRIMARY KEY, name TEXT, publisher TEXT, impact REAL);
INSERT INTO journal VALUES (1,'Polar Notes','Northgate',2.4),(2,'Ocean Letters','Northgate',6.1),(3,'Soil Review','Loam Press',1.2);
CREATE TABLE paper (paper_id INTEGER PRIMARY KEY, title TEXT, lead_author TEXT, journal_id INTEGER REFERENCES journal(journal_id), published DATE, pages INTEGER, open_access INTEGER, retracted INTEGER);
INSERT INTO paper VALUES (1,'Thinning Ice','Larsen',1,'2015-04-01',12,1,0),(2,'Warm Currents','Mbeki',2,'2020-09-15',8,0,0),(3,'Worms and Carbon','Larsen',3,'2022-02-20',21,1,1);
CREATE TABLE citation (citing_id INTEGER REFERENCES paper(paper_id), cited_id INTEGER REFERENCES paper(paper_id), PRIMARY KEY (citing_id, cited_id));
INSERT INTO citation VALUES (2,1),(3,1),(3,2);
