CREATE TABLE elevator (ElevNo INTEGER PRIMARY KEY, Town TEXT, Manager TEXT, CapacityBu INTEGER, Bins INTEGER, RailAccess INTEGER);
CREATE TABLE grower (GrowerNo INTEGER PRIMARY KEY, GrowerName TEXT, Township TEXT, Acres INTEGER, MemberSince INTEGER);
CREATE TABLE delivery (TicketNo INTEGER PRIMARY KEY, GrowerNo INTEGER REFERENCES grower(GrowerNo), ElevNo INTEGER REFERENCES elevator(ElevNo), Grain TEXT, Bushels INTEGER, PricePerBu REAL, MoisturePct REAL, DeliveredOn DATE);
INSERT INTO elevator VALUES (1,'Plainview','Hank Olsen',900000,14,1),(2,'Dry Fork','Marcy Bloom',250000,6,0),(3,'Elbow Lake','Ted Novak',1400000,22,1);
INSERT INTO grower VALUES (1,'Earl Jensen','Liberty',2400,1982),(2,'Rosa Vance','Union',760,2015),(3,'Pete Kruger','Liberty',1300,2001);
INSERT INTO delivery VALUES (7001,1,1,'corn',950,4.6,15.5,'2023-10-18'),(7002,2,2,'soybeans',610,12.8,12.9,'2023-09-30'),(7003,3,1,'canola',720,14.1,8.4,'2024-08-26');
