CREATE TABLE Building (BuildingId INTEGER PRIMARY KEY, BuildingName TEXT, Campus TEXT, Floors INTEGER, Exits INTEGER, AssemblyPoint INTEGER);
CREATE TABLE Marshal (MarshalId INTEGER PRIMARY KEY, MarshalName TEXT, BuildingId INTEGER REFERENCES Building(BuildingId), Floor INTEGER, Extension INTEGER, Trained INTEGER);
CREATE TABLE Sheet1 (DrillNo INTEGER PRIMARY KEY, BuildingId INTEGER REFERENCES Building(BuildingId), Year INTEGER, Quarter INTEGER, Evacuees INTEGER, Seconds INTEGER, Outcome TEXT);
INSERT INTO Building VALUES (1,'Kelvin House','North',6,4,2),(2,'The Annex','North',2,2,2),(3,'Brunel Tower','South',14,6,5);
INSERT INTO Marshal VALUES (1,'Una Best',1,3,2231,1),(2,'Raj Nair',1,5,2290,0),(3,'Col Weir',3,11,4410,1);
INSERT INTO Sheet1 VALUES (1,1,2023,2,310,205,'pass'),(2,3,2023,4,880,460,'fail'),(3,3,2024,1,905,350,'pass');
