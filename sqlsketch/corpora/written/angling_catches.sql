CREATE TABLE Angler (AnglerNo INTEGER PRIMARY KEY, FirstName TEXT, LastName TEXT, Junior INTEGER, Phone TEXT);
INSERT INTO Angler VALUES (1,'Walt','Greer',0,'555-0110'),(2,'Bea','Nowak',1,NULL),(3,'Sid','Amos',0,'555-0190');
CREATE TABLE Lake (LakeNo INTEGER PRIMARY KEY, LakeName TEXT, Acres REAL, DepthFt INTEGER, DayTicket REAL);
INSERT INTO Lake VALUES (1,'Willow Pool',3,9,8),(2,'Black Mere',22,40,15),(3,'Quarry Pit',6,65,10);
CREATE TABLE Catch (CatchNo INTEGER PRIMARY KEY, AnglerNo INTEGER REFERENCES Angler(AnglerNo), LakeNo INTEGER REFERENCES Lake(LakeNo), Fish TEXT, Lbs REAL, Bait TEXT, LandedAt TEXT, Released TEXT);
INSERT INTO Catch VALUES (1,1,2,'pike',18.5,'sprat','2024-01-20 07:40:00','yes'),(2,2,1,'carp',11,'sweetcorn','2024-06-15 19:10:00','yes'),(3,1,3,'trout',2.5,'worm','2023-04-02 09:00:00','no');
