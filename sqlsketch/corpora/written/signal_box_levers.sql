CREATE TABLE box (box_id INTEGER PRIMARY KEY, box TEXT, box_name TEXT, junction_name TEXT, levers INTEGER, box_grade INTEGER, opened INTEGER);
CREATE TABLE signaller (signaller_id INTEGER PRIMARY KEY, name TEXT, box_id INTEGER REFERENCES box(box_id), grade INTEGER, hired INTEGER);
CREATE TABLE signal (signal_id INTEGER PRIMARY KEY, signal TEXT, box_id INTEGER REFERENCES box(box_id), signal_type TEXT, lever_number INTEGER, yards_from_box INTEGER, avg_delay REAL);
CREATE TABLE signal_fault (fault_id INTEGER PRIMARY KEY, signal_id INTEGER REFERENCES signal(signal_id), signaller_id INTEGER REFERENCES signaller(signaller_id), fault_type TEXT, delay INTEGER, trains_delayed INTEGER);
INSERT INTO box VALUES (1,'HN','Hexby North','Hexby',48,5,1896),(2,'HS','Hexby South','Hexby',30,4,1911),(3,'WM','Wold Moor','Carlow',12,2,1874);
INSERT INTO signaller VALUES (1,'Stan Birch',1,5,1994),(2,'Priya Lal',1,3,2019),(3,'Owen Rees',3,2,2008);
INSERT INTO signal VALUES (1,'HN12',1,'home',12,180,9),(2,'HN1',1,'distant',1,1250,14),(3,'WM4',3,'starter',4,90,3);
INSERT INTO signal_fault VALUES (1,2,1,'wire',25,4),(2,1,2,'lamp',6,1),(3,2,2,'ice',11,2);
