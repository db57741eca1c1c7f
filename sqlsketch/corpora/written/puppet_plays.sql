CREATE TABLE Play (PlayId INTEGER PRIMARY KEY, Title TEXT, Mins INTEGER, Puppets INTEGER, SequelOf INTEGER REFERENCES Play(PlayId));
CREATE TABLE Showing (PlayId INTEGER REFERENCES Play(PlayId), Hall TEXT, HeldOn DATE, Tickets INTEGER, Price REAL);
INSERT INTO Play VALUES (1,'Tin Goose',35,6,NULL),(2,'Goose at Sea',40,9,1),(3,'Moon Soup',25,3,NULL),(4,'Last Feather',50,11,2);
INSERT INTO Showing VALUES (1,'Corn Exchange','2023-12-16',80,5),(2,'Drill Hall','2024-04-06',54,6),(1,'Drill Hall','2024-05-11',32,4.5);
