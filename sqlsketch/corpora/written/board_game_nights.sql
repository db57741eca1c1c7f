CREATE TABLE Games (GameKey INTEGER PRIMARY KEY, Name TEXT, Designer TEXT, MinPlayers INTEGER, MaxPlayers INTEGER, Coop INTEGER, Price REAL, Expands INTEGER REFERENCES Games(GameKey));
INSERT INTO Games VALUES (1,'Spice Road','Weber',2,5,0,40,NULL),(2,'Spice Road Oasis','Weber',2,6,0,22,1),(3,'Sinking Ship','Lund',1,4,1,28,NULL);
CREATE TABLE Friends (FriendKey INTEGER PRIMARY KEY, Name TEXT, Street TEXT);
INSERT INTO Friends VALUES (1,'Kit','Elm Row'),(2,'Asha','Bank Lane'),(3,'Jonas','Elm Row');
CREATE TABLE Plays (PlayKey INTEGER PRIMARY KEY, GameKey INTEGER REFERENCES Games(GameKey), HostKey INTEGER REFERENCES Friends(FriendKey), WinnerKey INTEGER REFERENCES Friends(FriendKey), PlayedOn DATE, Minutes INTEGER, TopScore INTEGER);
INSERT INTO Plays VALUES (1,1,1,2,'2024-01-19',75,88),(2,2,2,2,'2024-02-23',110,104),(3,3,3,1,'2023-10-31',45,12);
