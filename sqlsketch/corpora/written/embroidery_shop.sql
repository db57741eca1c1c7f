CREATE TABLE Design (DesignNo INTEGER PRIMARY KEY, DesignName TEXT, Theme TEXT, Stitches INTEGER, Colours INTEGER, HoopCode INTEGER);
CREATE TABLE Table1 (OrderNo INTEGER PRIMARY KEY, DesignNo INTEGER REFERENCES Design(DesignNo), Customer TEXT, Garment TEXT, Units INTEGER, Machine INTEGER, UnitPrice REAL, Due DATE);
CREATE TABLE Quote (QuoteNo INTEGER PRIMARY KEY, DesignNo INTEGER REFERENCES Design(DesignNo), Customer TEXT, Garment TEXT, Units INTEGER, Machine INTEGER, UnitPrice REAL, Due DATE);
INSERT INTO Design VALUES (40,'Oak Crest','heraldic',14200,5,3),(41,'Anchor','nautical',5100,2,1),(42,'Compass','nautical',9800,4,3);
INSERT INTO Table1 VALUES (700,40,'Elm Rovers','polo',60,2,9.5,'2024-08-01'),(701,41,'Bay Sailing','cap',120,4,5,'2024-08-20'),(702,40,'Elm Rovers','cap',30,2,7,'2024-09-05');
INSERT INTO Quote VALUES (90,42,'Bay Sailing','fleece',25,4,14,'2024-10-01'),(91,41,'Dock Cafe','apron',12,1,8,'2024-10-15'),(92,41,'Dock Cafe','cap',20,1,6,'2024-11-01');
