CREATE TABLE Pit (Pit_No INTEGER PRIMARY KEY, Pit_Name TEXT, Rock TEXT, County TEXT, Opened_Yr INTEGER, Permit_Tonnes REAL, Extracted_Tonnes REAL, Working INTEGER);
CREATE TABLE Driver (Driver_No INTEGER PRIMARY KEY, Driver_Name TEXT, Shift TEXT, Agency INTEGER, Yrs_Service INTEGER, Penalty_Pts INTEGER, Reports_To INTEGER REFERENCES Driver(Driver_No));
CREATE TABLE Weigh_Ticket (Ticket_No INTEGER PRIMARY KEY, Pit_No INTEGER REFERENCES Pit(Pit_No), Driver_No INTEGER REFERENCES Driver(Driver_No), Product TEXT, Weighed_On DATE, Gross_T REAL, Tare_T REAL, Limit_T REAL, Reject_Reason TEXT);
INSERT INTO Pit VALUES (1,'High Tor','granite','Devon',1962,900000,810000,1),(2,'Blue Hole','slate','Cornwall',2020,120000,125000,1),(3,'Old Delph','granite','Cornwall',1921,400000,398000,0);
INSERT INTO Driver VALUES (1,'Ken Trew','day',0,22,0,NULL),(2,'Ana Silva','night',1,2,3,1),(3,'Joe Penna','night',0,9,6,1);
INSERT INTO Weigh_Ticket VALUES (1,1,1,'ballast','2024-03-01',31.5,12,32,NULL),(2,2,2,'chippings','2024-03-02',45.2,15,44,'overweight'),(3,1,3,'dust','2023-07-19',25,11,26,NULL);
