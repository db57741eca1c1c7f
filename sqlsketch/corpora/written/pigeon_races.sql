CREATE TABLE Loft (LoftCode TEXT PRIMARY KEY, Town TEXT, Fancier TEXT);
INSERT INTO Loft VALUES ('L1','Wigan','Stan'),('L2','Thurso','Morag'),('L3','Dover','Pat');
CREATE TABLE Pigeon (Ring TEXT PRIMARY KEY, Nickname TEXT, Plumage TEXT, Hatched INTEGER);
INSERT INTO Pigeon VALUES ('GB101','Bullet','blue',2021),('GB102','Duchess','white',2022),('GB103','Smudge','chequer',2020);
CREATE TABLE Race (Ring TEXT REFERENCES Pigeon(Ring), ReleasedFrom TEXT REFERENCES Loft(LoftCode), FlewTo TEXT REFERENCES Loft(LoftCode), RaceDay DATE, Miles INTEGER, Hours REAL, Wind TEXT);
INSERT INTO Race VALUES ('GB101','L3','L1','2024-06-01',240,4.5,'tailwind'),('GB102','L1','L2','2024-07-13',350,8,'headwind'),('GB103','L2','L1','2023-06-24',350,NULL,'calm');
