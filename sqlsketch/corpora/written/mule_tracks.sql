CREATE TABLE camp (code TEXT PRIMARY KEY, name TEXT, alt_m INTEGER, water INTEGER);
CREATE TABLE leg (from_camp TEXT REFERENCES camp(code), to_camp TEXT REFERENCES camp(code), km REAL, hrs REAL, fords INTEGER, PRIMARY KEY (from_camp, to_camp));
INSERT INTO camp VALUES ('RH','Roadhead',1900,1),('JU','Juniper',2750,1),('SC','Scree',3600,0),('TA','Tarn',3950,1);
INSERT INTO leg VALUES ('RH','JU',14,6,3),('JU','SC',9.5,5,1),('JU','TA',16,9,4),('SC','TA',5,3,0);
