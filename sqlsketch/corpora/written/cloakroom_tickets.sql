CREATE TABLE Attendant (AttendantID INTEGER PRIMARY KEY, Name TEXT, Shift INTEGER, HourlyPay REAL, NightsWorked INTEGER);
CREATE TABLE Data (TicketNo INTEGER PRIMARY KEY, AttendantID INTEGER REFERENCES Attendant(AttendantID), Guest TEXT, Rail INTEGER, Coats INTEGER, Bags INTEGER, Tip REAL, Collected TEXT);
INSERT INTO Attendant VALUES (1,'Rosa',1,11.5,40),(2,'Karl',2,12,18),(3,'Temi',2,11,7);
INSERT INTO Data VALUES (801,1,'Mr Hale',3,2,0,1,'Y'),(802,2,'Ms Quinn',3,1,2,2.5,'N'),(803,1,'Dr Amin',6,4,1,0,'Y');
