CREATE TABLE Species (Code TEXT PRIMARY KEY, CommonName TEXT, Family TEXT, Migratory INTEGER);
INSERT INTO Species VALUES ('ROB','Robin','chat',0),('BLC','Blackcap','warbler',1),('GOL','Goldfinch','finch',0);
CREATE TABLE Ringer (RingerId INTEGER PRIMARY KEY, FullName TEXT, Permit TEXT, TrainerId INTEGER REFERENCES Ringer(RingerId));
INSERT INTO Ringer VALUES (1,'Hilda Marsh','full',NULL),(2,'Joel Adeyemi','trainee',1),(3,'Ines Costa','restricted',1);
CREATE TABLE Capture (RingNo TEXT, CaughtOn DATE, Code TEXT REFERENCES Species(Code), RingerId INTEGER REFERENCES Ringer(RingerId), Site TEXT, Grams REAL, WingMm INTEGER, PRIMARY KEY (RingNo, CaughtOn));
INSERT INTO Capture VALUES ('AX101','2024-05-04','ROB',1,'Reed Bed',18.5,73),('AX102','2024-05-06','BLC',2,'Orchard',17,75),('AX103','2023-09-14','GOL',2,'Orchard',NULL,79);
