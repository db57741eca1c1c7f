CREATE TABLE Modeller (ModellerNo INTEGER PRIMARY KEY, ModellerName TEXT, Section TEXT, Enrolled DATE, Keyholder TEXT, Telephone TEXT, SecondedByNo INTEGER REFERENCES Modeller(ModellerNo));
CREATE TABLE Layout (LayoutNo INTEGER PRIMARY KEY, LayoutName TEXT, ModellerNo INTEGER REFERENCES Modeller(ModellerNo), Gauge TEXT, Era TEXT, Digital INTEGER, TrackPlanned REAL, TrackLaid REAL, BegunYear INTEGER);
CREATE TABLE ShowVisit (VisitNo INTEGER PRIMARY KEY, LayoutNo INTEGER REFERENCES Layout(LayoutNo), HostTown TEXT, ShowYear INTEGER, ExpensesPaid REAL, VanCost REAL, Derailments INTEGER, Award TEXT);
INSERT INTO Modeller VALUES (1,'Arthur Penn','adult','1984-09-03','Y','555-0119',NULL),(2,'Joy Mistry','adult','2012-01-16','N',NULL,1),(3,'Finn Cole','youth','2023-04-24','N',NULL,2);
INSERT INTO Layout VALUES (1,'Tidewell Quay',1,'OO','steam',0,64,64,1999),(2,'Canal Sidings',2,'HO','diesel',1,40,31,2020),(3,'Metro North',3,'TT','modern',1,18,0,2024);
INSERT INTO ShowVisit VALUES (1,1,'Stafford',2023,260,210,0,'best scenery'),(2,2,'Wigan',2024,150,190,5,NULL),(3,1,'Wigan',2024,300,240,2,NULL);
