CREATE TABLE Venue (VenueID INTEGER PRIMARY KEY, VenueName TEXT, Borough TEXT, Courts INTEGER, HireCost REAL);
CREATE TABLE Member (MemberNumber INTEGER PRIMARY KEY, MemberName TEXT, Level INTEGER, Hand TEXT, Rackets INTEGER);
CREATE TABLE Booking (BookingID INTEGER PRIMARY KEY, VenueID INTEGER REFERENCES Venue(VenueID), MemberNumber INTEGER REFERENCES Member(MemberNumber), Court INTEGER, Slot INTEGER, Shuttles INTEGER, Weekday TEXT);
INSERT INTO Venue VALUES (1,'Park Hall','Brent',6,14),(2,'The Dome','Camden',10,19),(3,'St Luke Gym','Brent',2,9);
INSERT INTO Member VALUES (31,'Wei Zhao',4,'left',3),(32,'Kim Dale',2,'right',1),(33,'Arun Das',4,'right',2);
INSERT INTO Booking VALUES (1,1,31,5,2,6,'Monday'),(2,1,32,3,2,3,'Monday'),(3,2,31,9,4,8,'Friday');
