CREATE TABLE Film (FilmKey INTEGER PRIMARY KEY, FilmTitle TEXT, Category TEXT, Minutes INTEGER, Lang TEXT, UserScore REAL);
CREATE TABLE Screen (ScreenKey INTEGER PRIMARY KEY, ScreenName TEXT, Seats INTEGER, StepFree TEXT);
CREATE TABLE Showing (ShowKey INTEGER PRIMARY KEY, FilmKey INTEGER REFERENCES Film(FilmKey), ScreenKey INTEGER REFERENCES Screen(ScreenKey), ShowDate DATE, Slot TEXT, Admits INTEGER, SeatPrice REAL, SnackSales REAL, Subtitled INTEGER);
INSERT INTO Film VALUES (1,'Red Harbour','thriller',127,'English',7.8),(2,'Petit Ours','family',82,'French',6.9),(3,'Last Laugh','comedy',101,'English',NULL);
INSERT INTO Screen VALUES (1,'Grand',320,'Y'),(2,'Studio',60,'N'),(3,'Lounge',110,'Y');
INSERT INTO Showing VALUES (1,1,1,'2024-11-08','evening',320,12.5,1450,0),(2,2,2,'2024-11-09','matinee',18,7,95,1),(3,3,3,'2024-12-01','late',64,10,310,0);
