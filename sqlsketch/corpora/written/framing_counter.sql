CREATE TABLE Moulding (MouldingCode TEXT PRIMARY KEY, Finish TEXT, Width REAL, RebateWidthMm REAL, TradePrice REAL, ShopPrice REAL, MetresInStock REAL, ReorderLevel REAL);
CREATE TABLE Framer (FramerNo INTEGER PRIMARY KEY, FirstName TEXT, LastName TEXT, Bench INTEGER);
CREATE TABLE Customer (CustomerNo INTEGER PRIMARY KEY, FirstName TEXT, LastName TEXT, MemberSince INTEGER);
CREATE TABLE Ticket (TicketNo INTEGER PRIMARY KEY, CustomerNo INTEGER REFERENCES Customer(CustomerNo), FramerNo INTEGER REFERENCES Framer(FramerNo), MouldingCode TEXT REFERENCES Moulding(MouldingCode), Artwork TEXT, Metres REAL, Total REAL, Prepaid REAL);
INSERT INTO Moulding VALUES ('G1','gilt',45,8,9,24,12,20),('B2','black',20,6,3,9,140,50),('L3','limed oak',30,7,6,15,30,30);
INSERT INTO Framer VALUES (1,'Abe','Lister',1),(2,'Bryn','Mayo',2),(3,'Cass','Noble',3);
INSERT INTO Customer VALUES (1,'Dora','Pugh',2003),(2,'Ed','Quill',2017),(3,'Fay','Rowe',2022);
INSERT INTO Ticket VALUES (1,1,1,'G1','oil portrait',3.2,210,100),(2,2,2,'B2','poster',2.6,65,65),(3,3,3,'L3','sampler',1.4,80,0);
