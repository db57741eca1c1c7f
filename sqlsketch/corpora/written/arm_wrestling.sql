CREATE TABLE Puller (Id INTEGER PRIMARY KEY, Nick TEXT, Kg REAL, Trade TEXT, Lefty INTEGER);
CREATE TABLE Pull (Winner INTEGER REFERENCES Puller(Id), Loser INTEGER REFERENCES Puller(Id), Secs REAL, Fouls INTEGER, Night DATE);
INSERT INTO Puller VALUES (1,'Anvil',112,'farrier',0),(2,'Sparrow',68,'roofer',1),(3,'Big Sue',91,'baker',0),(4,'Crank',84,'roofer',0);
INSERT INTO Pull VALUES (1,4,3.2,0,'2024-03-15'),(2,1,41,2,'2024-04-19'),(3,4,12.5,1,'2024-04-19'),(3,2,8,0,'2023-11-17');
