CREATE TABLE Bridge (Bridge_ID INTEGER PRIMARY KEY, Name TEXT, Design TEXT, Material TEXT, Length_m REAL, Width_m REAL, Year_Opened INTEGER, Crosses TEXT);
CREATE TABLE Engineer (Engineer_ID INTEGER PRIMARY KEY, Name TEXT, Firm TEXT, Chartered INTEGER);
CREATE TABLE Inspection (Inspection_ID INTEGER PRIMARY KEY, Bridge_ID INTEGER REFERENCES Bridge(Bridge_ID), Engineer_ID INTEGER REFERENCES Engineer(Engineer_ID), Inspection_Date DATE, Condition_Rating INTEGER, Defects_Found INTEGER);
CREATE TABLE Repair (Repair_ID INTEGER PRIMARY KEY, Bridge_ID INTEGER REFERENCES Bridge(Bridge_ID), Work_Type TEXT, Cost REAL, Days_Closed INTEGER);
INSERT INTO Bridge VALUES (1,'Kingsway','arch','stone',140,9,1868,'River Arle'),(2,'Jubilee','suspension','steel',910,24,1977,'Sill Estuary'),(3,'Mill Lane','beam','concrete',35,7,1999,'River Arle');
INSERT INTO Engineer VALUES (1,'Hana Sato','Spanwell',1),(2,'Greg Dunn','Pier Partners',0),(3,'Olga Petrov','Spanwell',1);
INSERT INTO Inspection VALUES (1,1,1,'2023-04-18',5,11),(2,2,3,'2024-06-02',8,3),(3,1,2,'2024-04-20',4,14);
INSERT INTO Repair VALUES (1,1,'resurfacing',88000,12),(2,2,'painting',1200000,0),(3,2,'cable replacement',5400000,60);
