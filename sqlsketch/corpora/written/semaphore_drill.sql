CREATE TABLE Post (PostId INTEGER PRIMARY KEY, Name TEXT, Signaller TEXT);
CREATE TABLE Msg (Sender INTEGER REFERENCES Post(PostId), Receiver INTEGER REFERENCES Post(PostId), Words INTEGER, Sent DATE, Garbled TEXT);
INSERT INTO Post VALUES (1,'Beacon','Edie'),(2,'Jetty','Kofi'),(3,'Windmill','Lars'),(4,'Quarry','Mina');
INSERT INTO Msg VALUES (1,2,14,'2024-06-08','N'),(2,1,6,'2024-06-08','Y'),(1,3,31,'2024-07-13','N'),(3,2,9,'2023-08-19','Y');
