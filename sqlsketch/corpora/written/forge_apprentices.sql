CREATE TABLE smiths (smith_id INTEGER PRIMARY KEY, name TEXT, forge TEXT, years_exp INTEGER, day_rate REAL, mentor_id INTEGER REFERENCES smiths(smith_id));
INSERT INTO smiths VALUES (1,'Bram','Anvil Yard',31,260,NULL),(2,'Sunniva','Anvil Yard',6,150,1),(3,'Teo','Red Hearth',1,80,2);
CREATE TABLE pieces (piece_id INTEGER PRIMARY KEY, item TEXT, metal TEXT, smith_id INTEGER REFERENCES smiths(smith_id), kg REAL, asking REAL, sold_for REAL, forged DATE);
INSERT INTO pieces VALUES (1,'gate','iron',1,64,1800,1650,'2023-04-14'),(2,'knife','steel',2,0.3,140,160,'2024-02-02'),(3,'hook','bronze',3,0.2,12,NULL,'2024-05-19');
