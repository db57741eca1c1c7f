CREATE TABLE Temps (Temp_Ref INTEGER PRIMARY KEY, Forename TEXT, Surname TEXT, Skill TEXT, Own_Car TEXT, ID_Checked DATE, Available TEXT);
CREATE TABLE Hirers (Hirer_Ref INTEGER PRIMARY KEY, Business TEXT, Sector TEXT, Consultant TEXT, Markup_Pct REAL);
CREATE TABLE Placements (Plc_Ref INTEGER PRIMARY KEY, Temp_Ref INTEGER REFERENCES Temps(Temp_Ref), Hirer_Ref INTEGER REFERENCES Hirers(Hirer_Ref), Starts DATE, Ends DATE, Pay_Rate REAL, Bill_Rate REAL);
CREATE TABLE Timesheets (Sheet_Ref INTEGER PRIMARY KEY, Plc_Ref INTEGER REFERENCES Placements(Plc_Ref), Week_Ending DATE, Hours REAL, Approved TEXT);
INSERT INTO Temps VALUES (1,'Jade','Orr','forklift','Y','2024-01-08','N'),(2,'Musa','Kane','receptionist','N',NULL,'Y'),(3,'Pete','Lyle','welder','Y','2023-11-20','Y');
INSERT INTO Hirers VALUES (1,'Stackit','logistics','Bron',28),(2,'Civic Centre','public','Alec',18),(3,'Ironworks','engineering','Bron',35);
INSERT INTO Placements VALUES (1,1,1,'2024-02-05',NULL,13.5,17.3),(2,2,2,'2024-03-04','2024-03-29',12,14.2),(3,3,3,'2024-01-15','2024-06-28',19,25.6);
INSERT INTO Timesheets VALUES (1,1,'2024-03-08',44,'Y'),(2,2,'2024-03-08',35,'N'),(3,3,'2024-03-15',52,'Y');
