CREATE TABLE Therapists (Id INTEGER PRIMARY KEY, Name TEXT, Clinic TEXT, YearsQualified INTEGER, UtilisationPct REAL, HomeVisits INTEGER);
CREATE TABLE Clients (Id INTEGER PRIMARY KEY, Name TEXT, Gender TEXT, BirthYear INTEGER, Occupation TEXT, GpName TEXT);
CREATE TABLE Cases (Id INTEGER PRIMARY KEY, ClientId INTEGER REFERENCES Clients(Id), TherapistId INTEGER REFERENCES Therapists(Id), BodyArea TEXT, ReferredOn DATE, DischargedOn DATE, SessionsPlanned INTEGER);
CREATE TABLE Visits (Id INTEGER PRIMARY KEY, CaseId INTEGER REFERENCES Cases(Id), VisitDate DATE, Attendance TEXT, PainScore INTEGER, Fee REAL);
INSERT INTO Therapists VALUES (1,'Erin Doyle','Riverside',14,91,0),(2,'Kofi Mensah','Hilltop',3,68,1),(3,'Sara Lind','Riverside',8,80,1);
INSERT INTO Clients VALUES (1,'Greg Hale','M',1968,'builder','Dr Amin'),(2,'Tina Voss','F',1991,'nurse',NULL),(3,'Ola Kemp','F',1950,'retired','Dr Rees');
INSERT INTO Cases VALUES (1,1,1,'shoulder','2024-01-09','2024-04-02',8),(2,2,2,'knee','2024-05-13',NULL,6),(3,3,3,'hip','2024-06-01',NULL,12);
INSERT INTO Visits VALUES (1,1,'2024-01-16','attended',7,55),(2,2,'2024-05-20','cancelled',NULL,0),(3,3,'2024-06-07','missed',NULL,25);
