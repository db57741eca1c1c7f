CREATE TABLE Teams (Team_Id INTEGER PRIMARY KEY, Team TEXT, Sponsor TEXT, Pool INTEGER, Titles INTEGER);
CREATE TABLE Roster (Id INTEGER PRIMARY KEY, Name TEXT, Team_Id INTEGER REFERENCES Teams(Team_Id), Number INTEGER, Age INTEGER, Catches INTEGER, Season INTEGER);
CREATE TABLE Reserves (Id INTEGER PRIMARY KEY, Name TEXT, Team_Id INTEGER REFERENCES Teams(Team_Id), Number INTEGER, Age INTEGER, Catches INTEGER, Season INTEGER);
INSERT INTO Teams VALUES (1,'Ducks','Fizzco',1,3),(2,'Comets','Fizzco',2,0),(3,'Rhinos','Bolt Gym',1,1);
INSERT INTO Roster VALUES (1,'Zak Moon',1,8,24,31,2023),(2,'Ivy Cho',1,12,29,44,2024),(3,'Bo Reid',3,8,21,9,2024);
INSERT INTO Reserves VALUES (1,'Al Frey',1,30,19,2,2024),(2,'Jen Oki',2,31,34,5,2024),(3,'Ty Bloom',2,33,22,0,2023);
