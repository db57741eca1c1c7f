CREATE TABLE languages (iso TEXT PRIMARY KEY, name TEXT, script TEXT, speakers INTEGER, extinct INTEGER, ancestor TEXT REFERENCES languages(iso));
INSERT INTO languages VALUES ('lat','Latin','Roman',0,1,NULL),('fra','French','Roman',80000000,0,'lat'),('ita','Italian','Roman',65000000,0,'lat'),('rus','Russian','Cyrillic',150000000,0,NULL);
CREATE TABLE loanwords (word TEXT, meaning TEXT, from_lang TEXT REFERENCES languages(iso), into_lang TEXT REFERENCES languages(iso), first_year INTEGER);
INSERT INTO loanwords VALUES ('balcon','balcony','ita','fra',1565),('bagazh','luggage','fra','rus',1710),('steppa','grassland','rus','ita',1780);
