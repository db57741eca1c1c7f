CREATE TABLE vat (id INTEGER PRIMARY KEY, name TEXT, made_of TEXT, cap_l INTEGER);
CREATE TABLE racking (src INTEGER REFERENCES vat(id), dst INTEGER REFERENCES vat(id), litres INTEGER, day DATE, hand TEXT);
INSERT INTO vat VALUES (1,'Bertha','oak',1200),(2,'Tiny','steel',200),(3,'Duchess','oak',650),(4,'Spare','plastic',120);
INSERT INTO racking VALUES (1,3,600,'2024-01-12','Col'),(1,2,180,'2024-02-03','Nia'),(3,2,150,'2023-12-09','Col');
