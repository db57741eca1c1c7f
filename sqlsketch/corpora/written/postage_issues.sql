CREATE TABLE Issuer (Issuer_Code TEXT PRIMARY KEY, Issuer_Name TEXT, Region TEXT, First_Issue_Year INTEGER);
CREATE TABLE Issue (Issue_ID INTEGER PRIMARY KEY, Issue TEXT, Issuer_Code TEXT REFERENCES Issuer(Issuer_Code), Issue_Year INTEGER, Theme TEXT, Stamps_In_Issue INTEGER, Total_Value REAL);
CREATE TABLE Stamp (Stamp_ID INTEGER PRIMARY KEY, Issue_ID INTEGER REFERENCES Issue(Issue_ID), Stamp_Title TEXT, Face_Value REAL, Catalogue_Value REAL, Colour TEXT, Number_Issued INTEGER);
CREATE TABLE Stamp_Flaw (Flaw_ID INTEGER PRIMARY KEY, Stamp_ID INTEGER REFERENCES Stamp(Stamp_ID), Flaw TEXT, Flaw_Value REAL, Year_Found INTEGER);
INSERT INTO Issuer VALUES ('MRV','Marovia Post','North',1861),('TLS','Talis Mail','South',1902),('KEP','Kepland Post','North',1950);
INSERT INTO Issue VALUES (1,'Winter Birds','MRV',1964,'wildlife',4,38),(2,'Jubilee','TLS',1935,'royalty',6,410),(3,'Great Dams','MRV',1971,'industry',3,9);
INSERT INTO Stamp VALUES (1,1,'Robin',5,12,'brown',900000),(2,2,'Crown',20,260,'violet',40000),(3,1,'Waxwing',10,8,'green',500000);
INSERT INTO Stamp_Flaw VALUES (1,2,'inverted centre',9000,1936),(2,1,'missing colour',450,1970),(3,2,'double print',700,1988);
