CREATE TABLE Rinks (Rink_Code TEXT PRIMARY KEY, Rink_Name TEXT, Capacity INTEGER, Spectator_Seat_Capacity INTEGER, Opened INTEGER);
CREATE TABLE Hirers (Hirer_No INTEGER PRIMARY KEY, Hirer_Name TEXT, Sport TEXT, Members INTEGER, Junior_Members INTEGER);
CREATE TABLE Slots (Slot_No INTEGER PRIMARY KEY, Rink_Code TEXT REFERENCES Rinks(Rink_Code), Hirer_No INTEGER REFERENCES Hirers(Hirer_No), Weekday TEXT, Start_Hour INTEGER, End_Hour INTEGER, Fee REAL, Skaters INTEGER);
INSERT INTO Rinks VALUES ('N','North Pad',120,800,1987),('S','Studio Pad',40,0,2012),('O','Oval',200,1500,2003);
INSERT INTO Hirers VALUES (1,'Blades','hockey',64,30),(2,'Swans','figure skating',45,38),(3,'Arrows','speed skating',22,5);
INSERT INTO Slots VALUES (1,'N',1,'Monday',19,21,320,28),(2,'S',2,'Saturday',7,10,270,42),(3,'O',3,'Friday',17,18,190,14);
