CREATE TABLE Effect (Effect_Code TEXT PRIMARY KEY, Effect TEXT, Effect_Seconds REAL, Noise_Level INTEGER);
CREATE TABLE Shell (Shell_ID INTEGER PRIMARY KEY, Shell_Name TEXT, Effect_Code TEXT REFERENCES Effect(Effect_Code), Shell_Size INTEGER, Burst_Height INTEGER, Shell_Cost REAL, Shells_In_Store INTEGER);
CREATE TABLE Display (Display_ID INTEGER PRIMARY KEY, Display TEXT, Site TEXT, Display_Date DATE, Crowd_Size INTEGER, Total_Shells INTEGER, Total_Cost REAL, Lead_Firer TEXT);
CREATE TABLE Display_Cue (Cue_ID INTEGER PRIMARY KEY, Display_ID INTEGER REFERENCES Display(Display_ID), Shell_ID INTEGER REFERENCES Shell(Shell_ID), Cue_Number INTEGER, Shells INTEGER, Firer TEXT);
INSERT INTO Effect VALUES ('PNY','peony',2.5,110),('WLW','willow',7,95),('SAL','salute',0.5,135);
INSERT INTO Shell VALUES (1,'Red Dawn','PNY',100,120,9,400),(2,'Gold Rain','WLW',150,190,24,120),(3,'Thunderclap','SAL',75,90,6,0);
INSERT INTO Display VALUES (1,'Bonfire Night','Castle Park','2023-11-05',12000,850,9800,'Dev Patel'),(2,'Regatta Finale','Quayside','2024-07-20',5000,300,4100,'Jan Moss'),(3,'New Year','Quayside','2023-12-31',30000,1400,21000,'Jan Moss');
INSERT INTO Display_Cue VALUES (1,1,1,1,12,'Jan Moss'),(2,1,2,2,6,'Eli Ward'),(3,2,2,1,20,'Eli Ward');
