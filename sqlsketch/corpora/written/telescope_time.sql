CREATE TABLE scope (scope_id TEXT PRIMARY KEY, scope_name TEXT, site TEXT, mirror_m REAL, band TEXT, first_light INTEGER);
CREATE TABLE astro (orcid TEXT PRIMARY KEY, lname TEXT, fname TEXT, inst TEXT, career_stage TEXT, h_idx INTEGER);
CREATE TABLE prop (prop_code TEXT PRIMARY KEY, prop_title TEXT, pi_orcid TEXT REFERENCES astro(orcid), sci_area TEXT, hrs_req REAL, panel_score REAL);
CREATE TABLE prop_scope_alloc (prop_code TEXT REFERENCES prop(prop_code), scope_id TEXT REFERENCES scope(scope_id), semester TEXT, hrs_given REAL, hrs_lost_wx REAL);
INSERT INTO scope VALUES ('CND','Condor','Atacama',8.2,'optical',1999),('KEA','Kea','Hawaii',3.6,'infrared',1981),('DSH','Big Dish','Karoo',64,'radio',2018);
INSERT INTO astro VALUES ('0001','Ibarra','Sol','Leiden','postdoc',14),('0002','Whitlock','Ben','Caltech','professor',52),('0003','Naidoo','Asha','Leiden','student',3);
INSERT INTO prop VALUES ('P1','Dust in Dwarf Galaxies','0001','galaxies',40,4.4),('P2','Hot Jupiter Winds','0002','exoplanets',18,3.9),('P3','Pulsar Timing','0002','stars',120,4.8);
INSERT INTO prop_scope_alloc VALUES ('P1','CND','2024A',25,4),('P1','KEA','2024B',10,6.5),('P3','DSH','2024A',100,0);
