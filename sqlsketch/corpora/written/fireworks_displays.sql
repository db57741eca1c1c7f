CREATE TABLE Effect (EffectID INTEGER PRIMARY KEY, EffectName TEXT, Kind TEXT, Colour TEXT, CalibreMm INTEGER, LowNoise INTEGER, UnitCost REAL, InMagazine INTEGER);
CREATE TABLE Display (DisplayID INTEGER PRIMARY KEY, Venue TEXT, Occasion TEXT, ShowDate DATE, Minutes REAL, Fee REAL, Expenses REAL, PermitNo TEXT);
CREATE TABLE Cue (CueID INTEGER PRIMARY KEY, DisplayID INTEGER REFERENCES Display(DisplayID), EffectID INTEGER REFERENCES Effect(EffectID), Loaded INTEGER, Duds INTEGER);
INSERT INTO Effect VALUES (1,'Willow Crown','shell','gold',150,0,28,60),(2,'Ruby Fan','cake','red',30,1,75,0),(3,'Frost Tail','comet','silver',50,1,6,400);
INSERT INTO Display VALUES (1,'Castle Green','festival','2024-11-05',22,9000,6100,'P-441'),(2,'Elm Manor','wedding','2024-06-15',6,1400,1550,NULL),(3,'Pier Head','corporate','2023-12-31',12,7000,3900,'P-302');
INSERT INTO Cue VALUES (1,1,1,80,2),(2,2,2,6,0),(3,3,3,200,9),(4,1,3,120,0);
