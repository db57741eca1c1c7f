CREATE TABLE isotope (code TEXT PRIMARY KEY, name TEXT, protons INTEGER, neutrons INTEGER, half_life_days REAL, emission TEXT, stable INTEGER, decays_to TEXT REFERENCES isotope(code));
INSERT INTO isotope VALUES ('Pb206','lead',82,124,NULL,NULL,1,NULL),('Po210','polonium',84,126,138,'alpha',0,'Pb206'),('Bi210','bismuth',83,127,5,'beta',0,'Po210');
CREATE TABLE sample (sample_no INTEGER PRIMARY KEY, code TEXT REFERENCES isotope(code), mg REAL, cabinet TEXT, received DATE, sealed TEXT);
INSERT INTO sample VALUES (1,'Pb206',500,'East','2021-03-03','N'),(2,'Po210',0.01,'Vault','2024-01-22','Y'),(3,'Bi210',0.2,'Vault','2024-04-10','Y');
