CREATE TABLE polity (polity_id INTEGER PRIMARY KEY, polity_name TEXT, government TEXT, capital TEXT, army_size INTEGER);
CREATE TABLE treaty (treaty_id INTEGER PRIMARY KEY, treaty_name TEXT, purpose TEXT, signed_at TEXT, year_signed INTEGER, num_articles INTEGER, written_in TEXT, in_force TEXT);
CREATE TABLE signatory (treaty_id INTEGER REFERENCES treaty(treaty_id), polity_id INTEGER REFERENCES polity(polity_id), envoy TEXT, year_ratified INTEGER, indemnity_paid REAL, PRIMARY KEY (treaty_id, polity_id));
INSERT INTO polity VALUES (1,'Maravia','kingdom','Olmen',85000),(2,'Serrano','republic','Porto Alto',22000),(3,'Halberg','duchy','Halstadt',9000);
INSERT INTO treaty VALUES (1,'Peace of Olmen','peace','Olmen',1648,128,'Latin','N'),(2,'Salt Convention','trade','Ghent',1731,19,'French','Y'),(3,'Northern League','alliance','Ghent',1805,34,'French','N');
INSERT INTO signatory VALUES (1,1,'Count Orsay',1649,0),(1,3,'Otto Brehm',1650,500000),(2,2,'Luca Venn',1731,0),(3,1,'Baron Kroll',NULL,0);
