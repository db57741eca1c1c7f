CREATE TABLE Suppliers (SupCode TEXT PRIMARY KEY, SupName TEXT, Town TEXT, LeadDays INTEGER, Preferred TEXT, Tel TEXT);
CREATE TABLE Items (ItemCode INTEGER PRIMARY KEY, ItemName TEXT, SupCode TEXT REFERENCES Suppliers(SupCode), Shelf TEXT, InStock INTEGER, MinLevel INTEGER, UnitPrice REAL);
CREATE TABLE Requisitions (ReqNo INTEGER PRIMARY KEY, ItemCode INTEGER REFERENCES Items(ItemCode), Requester TEXT, Floor INTEGER, Qty INTEGER, Asked DATE, Issued DATE, Rush INTEGER);
INSERT INTO Suppliers VALUES ('PP','Paperpoint','Slough',2,'Y','0175 1'),('DK','Deskly','York',10,'N',NULL),('NB','Nibs','Slough',5,'Y','0175 9');
INSERT INTO Items VALUES (1,'Copy Paper','PP','A1',140,50,4.2),(2,'Whiteboard Marker','NB','B3',6,24,1.1),(3,'Laptop Stand','DK','C2',0,3,28);
INSERT INTO Requisitions VALUES (1,1,'Fran',2,20,'2024-04-08','2024-04-08',0),(2,3,'Idris',5,2,'2024-10-21',NULL,1),(3,2,'Fran',2,12,'2024-09-02','2024-09-05',0);
