CREATE TABLE Team (TeamID INTEGER PRIMARY KEY, TeamName TEXT, Leader TEXT, Formed INTEGER, SearchDogs INTEGER, AnnualDonations REAL);
CREATE TABLE Volunteer (VolunteerID INTEGER PRIMARY KEY, Name TEXT, DayJob TEXT, Age INTEGER, FirstAider TEXT, TeamID INTEGER REFERENCES Team(TeamID));
CREATE TABLE Callout (CalloutID INTEGER PRIMARY KEY, Location TEXT, Activity TEXT, Problem TEXT, CalloutDate DATE, PartySize INTEGER, Airlifted INTEGER);
CREATE TABLE Attendance (CalloutID INTEGER REFERENCES Callout(CalloutID), VolunteerID INTEGER REFERENCES Volunteer(VolunteerID), Hours REAL, PRIMARY KEY (CalloutID, VolunteerID));
INSERT INTO Team VALUES (1,'Glen Orra','Fiona Baird',1962,3,84000),(2,'High Fells','Neil Tyson',1947,1,126000),(3,'Black Moor','Huw Pryce',1981,0,39000);
INSERT INTO Volunteer VALUES (1,'Ewan Ross','farmer',51,'Y',1),(2,'Cara Dent','nurse',33,'Y',2),(3,'Ian Moss','plumber',27,'N',2);
INSERT INTO Callout VALUES (1,'Raven Gully','climbing','fall','2024-02-17',2,1),(2,'Grey Tarn','walking','lost','2023-11-04',6,0),(3,'Raven Gully','skiing','avalanche','2024-01-20',3,1);
INSERT INTO Attendance VALUES (1,1,6.5),(2,2,4),(2,3,4),(3,1,11);
