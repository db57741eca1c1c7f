CREATE TABLE Roads (RoadID INTEGER PRIMARY KEY, RoadName TEXT, RoadClass TEXT, SpeedLimit INTEGER, District TEXT, LengthMiles REAL);
CREATE TABLE Collisions (CollisionID INTEGER PRIMARY KEY, RoadID INTEGER REFERENCES Roads(RoadID), CollisionDate DATE, Weather TEXT, Cause TEXT, NumVehicles INTEGER);
CREATE TABLE Casualties (CasualtyID INTEGER PRIMARY KEY, CollisionID INTEGER REFERENCES Collisions(CollisionID), RoadUser TEXT, Age INTEGER, Sex TEXT, Severity TEXT);
CREATE TABLE Cameras (CameraID INTEGER PRIMARY KEY, RoadID INTEGER REFERENCES Roads(RoadID), InstalledYear INTEGER, TicketsIssued INTEGER);
INSERT INTO Roads VALUES (1,'Western Bypass','trunk',70,'Ashby',11.5),(2,'Chapel Street','residential',20,'Ashby',0.6),(3,'Moor Road','rural',60,'Calder',8.2);
INSERT INTO Collisions VALUES (1,1,'2023-12-02','fog','speeding',5),(2,2,'2024-05-17','clear','distraction',1),(3,3,'2024-01-09','snow','skidding',2);
INSERT INTO Casualties VALUES (1,1,'driver',45,'M','fatal'),(2,2,'pedestrian',12,'F','slight'),(3,3,'cyclist',33,'M','serious');
INSERT INTO Cameras VALUES (1,1,2015,8200),(2,1,2021,3100),(3,2,2019,640);
