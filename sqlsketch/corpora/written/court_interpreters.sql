CREATE TABLE Interpreter (InterpreterID INTEGER PRIMARY KEY, GivenName TEXT, FamilyName TEXT, Tongue TEXT, Sworn INTEGER, OnPanelSince INTEGER, NoShows INTEGER, HourlyRate REAL, AssessorID INTEGER REFERENCES Interpreter(InterpreterID));
CREATE TABLE Venue (VenueID INTEGER PRIMARY KEY, VenueName TEXT, Jurisdiction TEXT, Circuit TEXT, VideoLink TEXT);
CREATE TABLE Assignment (AssignmentID INTEGER PRIMARY KEY, InterpreterID INTEGER REFERENCES Interpreter(InterpreterID), VenueID INTEGER REFERENCES Venue(VenueID), HearingDate DATE, HoursBooked REAL, HoursWorked REAL, Fares REAL, Meals REAL, AdjournedTo DATE);
INSERT INTO Interpreter VALUES (1,'Marta','Wojcik','Polish',1,2005,0,42,NULL),(2,'Samir','Khoury','Arabic',1,2016,1,46,1),(3,'Linh','Pham','Vietnamese',0,2022,4,38,2);
INSERT INTO Venue VALUES (1,'Castle Street','criminal','northern','Y'),(2,'Bridge House','family','western','N'),(3,'Taylor Hall','immigration','northern','N');
INSERT INTO Assignment VALUES (1,1,1,'2024-02-12',4,6.5,18,9,NULL),(2,2,3,'2023-11-07',3,0,42,0,'2024-01-15'),(3,3,2,'2024-05-21',2,2,0,6,NULL);
