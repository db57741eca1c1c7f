CREATE TABLE watchmakers (wm_id INTEGER PRIMARY KEY, wm_name TEXT, workshop TEXT, certified INTEGER, years_at_bench INTEGER, apprenticed_to INTEGER REFERENCES watchmakers(wm_id));
CREATE TABLE calibres (cal_id INTEGER PRIMARY KEY, cal_name TEXT, winding TEXT, made_in TEXT, introduced INTEGER, jewels INTEGER, spare_kits INTEGER, kit_price REAL, replaces_id INTEGER REFERENCES calibres(cal_id));
CREATE TABLE overhauls (ov_id INTEGER PRIMARY KEY, owner TEXT, wm_id INTEGER REFERENCES watchmakers(wm_id), cal_id INTEGER REFERENCES calibres(cal_id), booked DATE, drift_before REAL, drift_after REAL, quote REAL, final_bill REAL, warranty_claim TEXT);
INSERT INTO watchmakers VALUES (1,'Elsa Brandt','Soho',1,31,NULL),(2,'Jun Sato','Soho',1,12,1),(3,'Will Keane','Chester',0,2,2);
INSERT INTO calibres VALUES (1,'M12','manual','Switzerland',1962,17,0,140,NULL),(2,'A30','automatic','Switzerland',1988,25,8,95,1),(3,'Q5','quartz','Japan',2021,0,30,18,NULL);
INSERT INTO overhauls VALUES (1,'Paul Innes',1,1,'2023-05-16',48,4,450,610,NULL),(2,'Rita Gold',2,2,'2024-01-22',20,0,320,320,NULL),(3,'Sean Moy',3,2,'2024-07-30',15,19,300,280,'WC-2');
