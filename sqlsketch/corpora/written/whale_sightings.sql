CREATE TABLE whales (whale_id TEXT PRIMARY KEY, name TEXT, species TEXT, length_m REAL, tagged INTEGER, calf_of TEXT REFERENCES whales(whale_id));
INSERT INTO whales VALUES ('W1','Notch','humpback',14.5,1,NULL),('W2','Pebble','humpback',8,0,'W1'),('W3','Blade','orca',7.2,1,NULL);
CREATE TABLE encounters (enc_id INTEGER PRIMARY KEY, whale_id TEXT REFERENCES whales(whale_id), bay TEXT, spotted_at TEXT, vessel TEXT, breaches INTEGER, duration_mins INTEGER);
INSERT INTO encounters VALUES (1,'W1','Seal Sound','2024-07-02 10:15:00','Petrel',6,45),(2,'W2','Seal Sound','2024-07-02 10:20:00','Petrel',11,40),(3,'W3','Kelp Bay','2023-05-30 14:00:00','Osprey',0,12);
