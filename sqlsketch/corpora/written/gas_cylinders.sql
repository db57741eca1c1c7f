CREATE TABLE Cylinders (Cyl_No INTEGER PRIMARY KEY, Gas TEXT, Empty_Kg REAL, Full_Kg REAL, Pressure INTEGER, Max_Test_Pressure INTEGER, Made_Yr INTEGER);
CREATE TABLE Drivers (Drv_No INTEGER PRIMARY KEY, F_Name TEXT, L_Name TEXT, Hazmat TEXT);
CREATE TABLE Welders (Wld_No INTEGER PRIMARY KEY, F_Name TEXT, L_Name TEXT, Workshop TEXT);
CREATE TABLE Drops (Drop_No INTEGER PRIMARY KEY, Cyl_No INTEGER REFERENCES Cylinders(Cyl_No), Drv_No INTEGER REFERENCES Drivers(Drv_No), Wld_No INTEGER REFERENCES Welders(Wld_No), Origin TEXT, Destination TEXT, Stop_No INTEGER, Hire_Days INTEGER, Daily_Charge REAL);
INSERT INTO Cylinders VALUES (1,'argon',55,72,200,300,2009),(2,'oxygen',60,74,230,345,2017),(3,'acetylene',48,55,19,60,1999);
INSERT INTO Drivers VALUES (1,'Barry','Nunn','Y'),(2,'Cleo','Sharp','Y'),(3,'Dev','Rana','N');
INSERT INTO Welders VALUES (1,'Erik','Falk','Arc Works'),(2,'Faye','Mott','Gate Makers'),(3,'Glen','Orr','Arc Works');
INSERT INTO Drops VALUES (1,1,1,1,'Widnes','Bolton',1,30,0.8),(2,2,2,2,'Bolton','Wigan',4,14,0.6),(3,3,1,3,'Widnes','Bury',2,60,1.1);
