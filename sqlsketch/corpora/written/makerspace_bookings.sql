CREATE TABLE Room (RoomID INTEGER PRIMARY KEY, RoomName TEXT, Floor INTEGER, NumBenches INTEGER);
CREATE TABLE Machine (MachineID INTEGER PRIMARY KEY, RoomID INTEGER REFERENCES Room(RoomID), Name TEXT, Kind TEXT, Watts INTEGER, HourlyFee REAL);
CREATE TABLE Maker (MakerID INTEGER PRIMARY KEY, Name TEXT, Plan TEXT, JoinYear INTEGER, Age INTEGER);
CREATE TABLE Booking (BookingID INTEGER PRIMARY KEY, MakerID INTEGER REFERENCES Maker(MakerID), MachineID INTEGER REFERENCES Machine(MachineID), Day DATE, Hours REAL);
INSERT INTO Room VALUES (1,'Dusty Shop',0,6),(2,'Clean Lab',1,10),(3,'Hot Bay',0,3);
INSERT INTO Machine VALUES (1,2,'Zapper','laser',900,12),(2,1,'Old Bess','lathe',1500,5),(3,3,'Sparky','welder',4000,9);
INSERT INTO Maker VALUES (1,'Priya Nair','monthly',2019,34),(2,'Tom Eke','student',2023,20),(3,'Lou Grant','annual',2016,58);
INSERT INTO Booking VALUES (1,1,1,'2024-03-02',2),(2,2,2,'2024-03-09',3.5),(3,1,2,'2023-12-01',1);
