CREATE TABLE brk (spot TEXT PRIMARY KEY, coast TEXT, bottom_type TEXT, wave_dir TEXT, avg_face_ft REAL);
CREATE TABLE surfer (sf_no INTEGER PRIMARY KEY, sf_name TEXT, stance TEXT, flag TEXT, tour_yrs INTEGER, earnings_usd INTEGER, home_spot TEXT REFERENCES brk(spot));
CREATE TABLE heat (heat_no INTEGER PRIMARY KEY, spot TEXT REFERENCES brk(spot), heat_round TEXT, heat_day DATE, swell_ft REAL);
CREATE TABLE heat_wave (wave_no INTEGER PRIMARY KEY, heat_no INTEGER REFERENCES heat(heat_no), sf_no INTEGER REFERENCES surfer(sf_no), best_move TEXT, ride_secs INTEGER, judge_avg REAL);
INSERT INTO brk VALUES ('Razors','Bali','reef','left',8),('Long Point','Victoria','rock','right',6),('La Barre','Landes','sand','right',4.5);
INSERT INTO surfer VALUES (1,'Kai Moana','goofy','Tahiti',6,410000,'Razors'),(2,'Bree Hollis','regular','Australia',11,980000,'Long Point'),(3,'Teo Brun','regular','France',1,22000,'La Barre');
INSERT INTO heat VALUES (1,'Razors','final','2024-06-09',10),(2,'Long Point','opening','2024-04-01',5),(3,'La Barre','quarterfinal','2023-10-12',3.5);
INSERT INTO heat_wave VALUES (1,1,1,'barrel',14,9.7),(2,1,2,'cutback',19,7.2),(3,3,3,'aerial',8,8.1);
