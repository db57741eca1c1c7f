CREATE TABLE Members (MemberNo INTEGER PRIMARY KEY, FarmName TEXT, County TEXT, Acres INTEGER, JoinedYear INTEGER, DuesPaid TEXT);
CREATE TABLE Silos (SiloNo INTEGER PRIMARY KEY, SiloName TEXT, CapacityBu INTEGER, StoredBu INTEGER, TempF REAL, Aerated TEXT);
CREATE TABLE ScaleTickets (TicketNo INTEGER PRIMARY KEY, MemberNo INTEGER REFERENCES Members(MemberNo), SiloNo INTEGER REFERENCES Silos(SiloNo), Crop TEXT, WeighedOn DATE, Bushels INTEGER, MoisturePct REAL, PricePerBu REAL, CheckNo TEXT);
INSERT INTO Members VALUES (1,'Lindqvist','Story',1800,1988,'Y'),(2,'Prairie View','Boone',640,2015,'N'),(3,'Dekker Bros','Polk',3200,2002,'Y');
INSERT INTO Silos VALUES (1,'North',250000,198000,52,'Y'),(2,'South',120000,40000,71,'N'),(3,'Railside',500000,0,48,'Y');
INSERT INTO ScaleTickets VALUES (1,1,1,'corn','2024-10-14',950,17.5,4.1,'C2201'),(2,2,2,'soybeans','2024-10-02',820,12.8,10.2,NULL),(3,3,1,'corn','2024-10-20',1010,15,4.05,NULL),(4,1,2,'oats','2024-07-25',600,13,3.6,'C2150');
