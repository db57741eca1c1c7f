CREATE TABLE Wind_Farm (Farm_ID INTEGER PRIMARY KEY, Farm_Name TEXT, Operator TEXT, County TEXT, Offshore INTEGER, Commissioned INTEGER);
CREATE TABLE Turbine_Model (Model_ID INTEGER PRIMARY KEY, Model_Name TEXT, Maker TEXT, Rated_MW REAL, Rotor_Diameter REAL, Hub_Height REAL);
CREATE TABLE Turbine (Turbine_ID INTEGER PRIMARY KEY, Serial_No TEXT, Farm_ID INTEGER REFERENCES Wind_Farm(Farm_ID), Model_ID INTEGER REFERENCES Turbine_Model(Model_ID), Status TEXT, Output_MWh REAL);
CREATE TABLE Fault (Fault_ID INTEGER PRIMARY KEY, Turbine_ID INTEGER REFERENCES Turbine(Turbine_ID), Part TEXT, Fault_Date DATE, Downtime_Hrs REAL);
INSERT INTO Wind_Farm VALUES (1,'Gannet Bank','Seawatt','Norfolk',1,2019),(2,'Black Law','Hillpower','Lanark',0,2005),(3,'Crow Ridge','Hillpower','Powys',0,2013);
INSERT INTO Turbine_Model VALUES (1,'Titan 8','Aerodyn',8,164,110),(2,'Breeze 2','Ventus',2.3,82,70),(3,'Breeze 3','Ventus',3.4,104,85);
INSERT INTO Turbine VALUES (1,'GB-01',1,1,'running',31000),(2,'BL-17',2,2,'idle',4800),(3,'CR-04',3,3,'running',9100);
INSERT INTO Fault VALUES (1,2,'gearbox','2024-01-18',340),(2,1,'blade','2023-11-02',96),(3,2,'generator','2023-04-27',120);
