CREATE TABLE Diner (Id INTEGER PRIMARY KEY, Name TEXT, InvitedBy INTEGER REFERENCES Diner(Id), Joined DATE, Vegan INTEGER);
CREATE TABLE Supper (Id INTEGER PRIMARY KEY, Host INTEGER REFERENCES Diner(Id), Dish TEXT, Guests INTEGER, PerHead REAL);
INSERT INTO Diner VALUES (1,'Odile',NULL,'2020-01-15',0),(2,'Sanjay',1,'2021-06-04',1),(3,'Freya',2,'2023-02-17',0),(4,'Tomas',1,'2023-09-08',1);
INSERT INTO Supper VALUES (1,1,'cassoulet',8,14),(2,2,'thali',12,9.5),(3,1,'borscht',6,7);
