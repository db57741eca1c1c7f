CREATE TABLE Mill (Mill_Cd TEXT PRIMARY KEY, Mill_Nm TEXT, River TEXT, Machine_Cnt INTEGER, Annual_Tons INTEGER);
CREATE TABLE Machine (Machine_Id INTEGER PRIMARY KEY, Machine TEXT, Mill_Cd TEXT REFERENCES Mill(Mill_Cd), Max_Width INTEGER, Max_Speed INTEGER, Install_Yr INTEGER);
CREATE TABLE Paper (Paper_Id INTEGER PRIMARY KEY, Paper_Nm TEXT, Paper_Type TEXT, Paper_Wt INTEGER, Recycled_Pct INTEGER);
CREATE TABLE Reel (Reel_Id INTEGER PRIMARY KEY, Machine_Id INTEGER REFERENCES Machine(Machine_Id), Paper_Id INTEGER REFERENCES Paper(Paper_Id), Width INTEGER, Speed INTEGER, Reel_Wt REAL, Tear_Cnt INTEGER, Shift TEXT);
INSERT INTO Mill VALUES ('KM','Kent Mill','Medway',3,400000),('DV','Dove Vale','Dove',2,90000),('SH','Shotley','Tyne',1,30000);
INSERT INTO Machine VALUES (1,'PM1','KM',620,1400,1998),(2,'PM2','KM',480,900,1974),(3,'PM7','DV',330,600,2012);
INSERT INTO Paper VALUES (1,'Daily White','newsprint',45,100),(2,'Boxer','kraft',140,60),(3,'Silk Touch','coated',115,0);
INSERT INTO Reel VALUES (1,1,1,600,1320,28,2,'night'),(2,2,2,480,850,21,0,'day'),(3,1,2,590,1100,33,1,'day');
