CREATE TABLE College (College_Id INTEGER PRIMARY KEY, College TEXT, Region TEXT, Founded INTEGER, Affiliated TEXT);
CREATE TABLE Debater (Debater_Id INTEGER PRIMARY KEY, Name TEXT, College_Id INTEGER REFERENCES College(College_Id), Subject TEXT, Novice INTEGER, Wins INTEGER, Losses INTEGER, Buddy_Id INTEGER REFERENCES Debater(Debater_Id));
CREATE TABLE Speech (Speech_Id INTEGER PRIMARY KEY, Debater_Id INTEGER REFERENCES Debater(Debater_Id), Side TEXT, Season INTEGER, Content_Pts INTEGER, Style_Pts INTEGER, Secs_Allowed INTEGER, Secs_Spoken INTEGER, Appeal_Ref TEXT);
INSERT INTO College VALUES (1,'Ashdown','north',1890,'Y'),(2,'Brookfield','south',2004,'N'),(3,'Carrick','north',1965,'Y');
INSERT INTO Debater VALUES (1,'Priya Sen',1,'law',0,19,4,NULL),(2,'Noah Finch',2,'history',1,0,5,1),(3,'Zara Idris',3,'law',1,6,0,1);
INSERT INTO Speech VALUES (1,1,'proposition',2024,42,39,420,415,NULL),(2,2,'opposition',2023,28,33,300,340,'AP-3'),(3,3,'opposition',2024,37,35,300,290,NULL);
