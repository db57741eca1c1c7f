CREATE TABLE Tune (TuneId INTEGER PRIMARY KEY, Name TEXT, Kind TEXT, Bpm INTEGER, Follows INTEGER REFERENCES Tune(TuneId));
CREATE TABLE Knows (TuneId INTEGER REFERENCES Tune(TuneId), Fiddler TEXT, Learnt DATE, ByEar INTEGER, PRIMARY KEY (TuneId, Fiddler));
INSERT INTO Tune VALUES (1,'Wet Dog','jig',116,NULL),(2,'Broken Gate','jig',120,1),(3,'Peat Smoke','reel',132,2),(4,'Slow Tide','waltz',84,NULL);
INSERT INTO Knows VALUES (1,'Aoife','2022-02-10',1),(2,'Aoife','2024-01-18',0),(1,'Magnus','2024-05-02',1),(3,'Magnus','2023-10-12',1);
