CREATE TABLE Hut (HutId INTEGER PRIMARY KEY, Name TEXT, Valley TEXT, Altitude INTEGER, Bunks INTEGER, Staffed INTEGER);
INSERT INTO Hut VALUES (1,'Eagle Rest','Otz',2450,60,1),(2,'Larch Lodge','Otz',1780,32,1),(3,'Col Shelter','Pitz',3010,8,0);
CREATE TABLE Trail (TrailId INTEGER PRIMARY KEY, Name TEXT, StartHut INTEGER REFERENCES Hut(HutId), EndHut INTEGER REFERENCES Hut(HutId), LengthKm REAL, AscentM INTEGER, Grade TEXT, Closed INTEGER);
INSERT INTO Trail VALUES (1,'Goat Path',2,1,7.5,700,'moderate',0),(2,'Glacier Way',1,3,11,820,'hard',1),(3,'Meadow Walk',1,2,9,60,'easy',0);
