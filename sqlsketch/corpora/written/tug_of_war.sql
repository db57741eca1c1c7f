CREATE TABLE Side (SideId INTEGER PRIMARY KEY, Name TEXT, Anchor TEXT, Pullers INTEGER, Kg INTEGER);
CREATE TABLE Final (Fete TEXT, Yr INTEGER, WonBy INTEGER REFERENCES Side(SideId), LostBy INTEGER REFERENCES Side(SideId), Kegs INTEGER, PRIMARY KEY (Fete, Yr));
INSERT INTO Side VALUES (1,'Young Farmers','Bryony',8,720),(2,'Lifeboat','Hamish',8,765),(3,'Bellringers','Cuthbert',10,690),(4,'Quarrymen','Dai',6,640);
INSERT INTO Final VALUES ('Regatta',2022,2,1,2),('Regatta',2023,1,2,2),('Harvest',2023,1,3,1),('Harvest',2024,4,1,3);
