CREATE TABLE Depot (Id INTEGER PRIMARY KEY, Name TEXT, FedBy INTEGER REFERENCES Depot(Id), Km INTEGER, Flagged TEXT);
CREATE TABLE Cache (DepotId INTEGER REFERENCES Depot(Id), Goods TEXT, Crates INTEGER, LeftOn DATE, PRIMARY KEY (DepotId, Goods));
INSERT INTO Depot VALUES (1,'Shore',NULL,0,'Y'),(2,'Nunatak',1,65,'Y'),(3,'Sastrugi',2,140,'N'),(4,'Blue Ice',2,180,'Y');
INSERT INTO Cache VALUES (1,'paraffin',30,'2023-11-05'),(2,'paraffin',8,'2023-12-10'),(2,'biscuit',12,'2023-12-10'),(3,'rope',1,'2024-01-08');
