CREATE TABLE Collections (Coll_ID INTEGER PRIMARY KEY, Title TEXT, Donor TEXT, Accession_Year INTEGER, Access_Level INTEGER);
CREATE TABLE Boxes (Box_Number INTEGER PRIMARY KEY, Coll_ID INTEGER REFERENCES Collections(Coll_ID), Bay INTEGER, Shelf INTEGER, Folders INTEGER, Photographs INTEGER, Condition TEXT, Weight_Kg REAL);
INSERT INTO Collections VALUES (1,'Mill Ledgers','Holroyd Trust',1987,1),(2,'Canal Papers','Ida Frost',2004,3),(3,'Chapel Minutes','Ida Frost',2004,1);
INSERT INTO Boxes VALUES (110,1,4,41,12,0,'good',7.5),(111,1,4,42,9,35,'mouldy',6),(240,2,9,93,20,110,'fragile',9.2);
