CREATE TABLE Precinct (PrecinctId INTEGER PRIMARY KEY, PrecinctName TEXT, County TEXT, RegisteredVoters INTEGER);
CREATE TABLE PollingPlace (PlaceId INTEGER PRIMARY KEY, PlaceName TEXT, BuildingType TEXT, Booths INTEGER, WheelchairAccess INTEGER, BallotsCast INTEGER, BallotsSpoiled INTEGER, PrecinctId INTEGER REFERENCES Precinct(PrecinctId));
CREATE TABLE PollWorker (WorkerId INTEGER PRIMARY KEY, FullName TEXT, Duty TEXT, HourlyPay REAL, HoursWorked REAL, PlaceId INTEGER REFERENCES PollingPlace(PlaceId));
CREATE TABLE Irregularity (IrregularityId INTEGER PRIMARY KEY, PlaceId INTEGER REFERENCES PollingPlace(PlaceId), Category TEXT, DelayMinutes INTEGER);
INSERT INTO Precinct VALUES (1,'Oak Hill','Marlow',4200),(2,'Riverbend','Marlow',6100),(3,'Stonefield','Dunmore',2800);
INSERT INTO PollingPlace VALUES (1,'Lincoln Gym','school',12,1,2100,14,1),(2,'Grace Hall','church',6,0,980,22,2),(3,'Carnegie Branch','library',8,1,1500,5,3);
INSERT INTO PollWorker VALUES (1,'Doris Kemp','supervisor',24,15,1),(2,'Leo Tran','clerk',16,12,1),(3,'Maya Ortiz','greeter',14,8,2);
INSERT INTO Irregularity VALUES (1,1,'scanner jam',25),(2,2,'late opening',40),(3,2,'ballot shortage',65);
