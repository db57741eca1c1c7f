CREATE TABLE Fields (Fid INTEGER PRIMARY KEY, Name TEXT, Acres REAL, Trough TEXT);
CREATE TABLE Moves (FromFid INTEGER REFERENCES Fields(Fid), ToFid INTEGER REFERENCES Fields(Fid), Ewes INTEGER, Lambs INTEGER, MovedOn DATE);
INSERT INTO Fields VALUES (1,'Intake',12,'Y'),(2,'Far Rigg',48,'N'),(3,'Home Garth',3.5,'Y'),(4,'Boggy Bit',9,'N');
INSERT INTO Moves VALUES (3,1,40,62,'2024-04-22'),(1,2,38,60,'2024-06-10'),(2,3,75,0,'2023-11-04'),(3,2,20,28,'2024-06-24');
