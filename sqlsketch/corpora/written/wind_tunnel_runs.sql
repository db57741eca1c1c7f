CREATE TABLE Facility (Fac_Code TEXT PRIMARY KEY, Fac_Name TEXT, Max_Mach REAL, Section_Area REAL, Hourly_Chg REAL, Commissioned INTEGER);
CREATE TABLE Test_Article (Art_No INTEGER PRIMARY KEY, Art_Desc TEXT, Client TEXT, Matl TEXT, Span_mm INTEGER, Tap_Count INTEGER);
CREATE TABLE Engr (Badge INTEGER PRIMARY KEY, Engr_Name TEXT, Grade TEXT, Ext TEXT);
CREATE TABLE Test_Run (Run_No INTEGER PRIMARY KEY, Fac_Code TEXT REFERENCES Facility(Fac_Code), Art_No INTEGER REFERENCES Test_Article(Art_No), Badge INTEGER REFERENCES Engr(Badge), Run_Date DATE, AoA_Deg REAL, Lift_N REAL, Drag_N REAL);
INSERT INTO Facility VALUES ('LS1','Big Blower',0.3,12,450,1968),('TR2','Transonic Two',1.2,2.4,1900,1991),('HY3','Shock Tube',6,0.3,3200,2015);
INSERT INTO Test_Article VALUES (1,'swept wing','Aerion Labs','aluminium',1200,96),(2,'nose cone','Orbis','steel',300,24),(3,'rear wing','Apex Racing','carbon',900,40);
INSERT INTO Engr VALUES (71,'Nadia Haddad','senior','2204'),(72,'Bill Tran','junior','2219'),(73,'Eva Roos','senior','2230');
INSERT INTO Test_Run VALUES (1,'LS1',1,71,'2024-02-01',4,820,41),(2,'TR2',1,72,'2024-02-20',12,2900,460),(3,'HY3',2,71,'2023-10-09',0,3,710);
