CREATE TABLE Exchange (ExchId INTEGER PRIMARY KEY, ExchName TEXT, County TEXT, Rural INTEGER);
CREATE TABLE Cabinet (CabId INTEGER PRIMARY KEY, CabCode TEXT, ExchId INTEGER REFERENCES Exchange(ExchId), Ports INTEGER, PortsUsed INTEGER, BuildYear INTEGER, BatteryBackup TEXT, FedFromId INTEGER REFERENCES Cabinet(CabId));
CREATE TABLE Dig (DigId INTEGER PRIMARY KEY, Street TEXT, CabId INTEGER REFERENCES Cabinet(CabId), Contractor TEXT, Metres REAL, Budget REAL, Spent REAL, PipeStrikes INTEGER, FinishedOn DATE);
INSERT INTO Exchange VALUES (1,'Diss','Norfolk',1),(2,'Ipswich Central','Suffolk',0),(3,'Holt','Norfolk',1);
INSERT INTO Cabinet VALUES (1,'DS1',1,288,288,2017,'Y',NULL),(2,'DS4',1,144,0,2023,'N',1),(3,'IP9',2,576,410,2020,'Y',NULL);
INSERT INTO Dig VALUES (1,'Mere Street',1,'Trenchco',420,21000,24500,2,'2023-05-19'),(2,'Fen Road',2,'Moleworks',1300,48000,30000,0,NULL),(3,'Quay Side',3,'Trenchco',260,19000,17200,0,'2024-02-02');
