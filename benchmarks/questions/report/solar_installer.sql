-- A solar panel installer. Every row is invented.

CREATE TABLE Clients (
  clientID INTEGER PRIMARY KEY,
  clientName VARCHAR(60),
  segment VARCHAR(20),
  city VARCHAR(40),
  state CHAR(2),
  leadSource VARCHAR(20)
);
INSERT INTO Clients VALUES
  (1, 'Alvarez Residence', 'Residential', 'Tucson', 'AZ', 'Referral'),
  (2, 'Mesa Auto Body', 'Commercial', 'Mesa', 'AZ', 'Website'),
  (3, 'Sunny Acres Dairy', 'Agricultural', 'Yuma', 'AZ', 'Trade Show'),
  (4, 'Patel Residence', 'Residential', 'Phoenix', 'AZ', 'Website'),
  (5, 'Red Rock Motel', 'Commercial', 'Las Vegas', 'NV', 'Referral'),
  (6, 'Coleman Residence', 'Residential', 'Reno', 'NV', 'Door to Door'),
  (7, 'High Desert Brewing', 'Commercial', 'Santa Fe', 'NM', 'Trade Show'),
  (8, 'Nguyen Residence', 'Residential', 'Tucson', 'AZ', 'Website'),
  (9, 'Pecan Grove Farm', 'Agricultural', 'Las Cruces', 'NM', 'Referral'),
  (10, 'Foster Residence', 'Residential', 'Phoenix', 'AZ', 'Referral'),
  (11, 'Cactus Storage', 'Commercial', 'Phoenix', 'AZ', 'Website'),
  (12, 'Yazzie Residence', 'Residential', 'Santa Fe', 'NM', 'Door to Door'),
  (13, 'Silver State Dental', 'Commercial', 'Reno', 'NV', 'Website'),
  (14, 'Brandt Residence', 'Residential', 'Tucson', 'AZ', 'Referral'),
  (15, 'Copper Hills School', 'Commercial', 'Tucson', 'AZ', 'Trade Show'),
  (16, 'Lowell Residence', 'Residential', 'Las Vegas', 'NV', 'Website'),
  (17, 'Mirage Car Wash', 'Commercial', 'Mesa', 'AZ', 'Door to Door'),
  (18, 'Sato Residence', 'Residential', 'Phoenix', 'AZ', 'Website');

CREATE TABLE Employees (
  empID INTEGER PRIMARY KEY,
  fName VARCHAR(30),
  lName VARCHAR(30),
  jobTitle VARCHAR(20),
  hourlyWage DECIMAL(6, 2),
  hireDate DATE,
  isCertified BOOLEAN,
  reportsTo INTEGER REFERENCES Employees (empID)
);
INSERT INTO Employees VALUES
  (1, 'Dana', 'Whitfield', 'Manager', 58, '2016-02-01', 1, NULL),
  (2, 'Miguel', 'Arroyo', 'Electrician', 46, '2018-06-18', 1, 1),
  (3, 'Kyle', 'Benson', 'Installer', 31, '2021-03-15', 0, 2),
  (4, 'Tanya', 'Begay', 'Installer', 34.5, '2020-09-08', 1, 2),
  (5, 'Omar', 'Farouk', 'Electrician', 44, '2019-11-04', 1, 1),
  (6, 'Brooke', 'Ellison', 'Sales', 29, '2022-01-10', 0, 1),
  (7, 'Wes', 'Chandler', 'Sales', 27.5, '2023-05-22', 0, 6),
  (8, 'Lily', 'Tran', 'Installer', 28, '2023-08-07', 0, 5),
  (9, 'Hector', 'Ruiz', 'Sales', 33, '2019-04-29', 0, 1),
  (10, 'June', 'Park', 'Apprentice', 19, '2025-01-13', 0, 5);

CREATE TABLE PanelModels (
  modelID INTEGER PRIMARY KEY,
  modelName VARCHAR(30),
  manufacturer VARCHAR(30),
  watts INTEGER,
  efficiencyPct DECIMAL(4, 1),
  warrantyYrs INTEGER,
  unitCost DECIMAL(7, 2)
);
INSERT INTO PanelModels VALUES
  (1, 'Helio 370', 'Heliotek', 370, 19.4, 20, 148.5),
  (2, 'Helio 410', 'Heliotek', 410, 21.1, 25, 189.9),
  (3, 'Apex Black', 'Norsol', 430, 22.3, 30, 245.75),
  (4, 'Apex Lite', 'Norsol', 390, 20.2, 25, 172.25),
  (5, 'Terra 330', 'Brightcell', 330, 17.8, 15, 112.4),
  (6, 'Terra 450', 'Brightcell', 450, 21.6, 25, 228.6),
  (7, 'Duo 540', 'Kestrel', 540, 20.9, 30, 265.5),
  (8, 'Flex 200', 'Kestrel', 200, 16.5, 10, 134.95);

CREATE TABLE Installations (
  installID INTEGER PRIMARY KEY,
  clientID INTEGER REFERENCES Clients (clientID),
  modelID INTEGER REFERENCES PanelModels (modelID),
  soldBy INTEGER REFERENCES Employees (empID),
  installedBy INTEGER REFERENCES Employees (empID),
  installDate DATE,
  status VARCHAR(12),
  roofType VARCHAR(12),
  numPanels INTEGER,
  systemKW DECIMAL(6, 2),
  hasBattery BOOLEAN,
  price DECIMAL(9, 2),
  rebate DECIMAL(7, 2)
);
INSERT INTO Installations VALUES
  (1, 13, 6, 6, 5, '2023-09-01', 'Completed', 'Tile', 79, 35.55, 0, 83930, 1500),
  (2, 6, 5, 6, 5, '2023-09-23', 'Completed', 'Tile', 27, 8.91, 1, 33110, 500),
  (3, 15, 4, 6, 3, '2023-10-08', 'Completed', 'Shingle', 45, 17.55, 1, 48150, 2500),
  (4, 14, 6, 9, 3, '2023-11-22', 'Completed', 'Flat', 14, 6.3, 1, 23830, 500),
  (5, 3, 2, 7, 3, '2023-12-06', 'Completed', 'Flat', 64, 26.24, 0, 61090, 500),
  (6, 6, 4, 9, 4, '2024-01-28', 'Cancelled', 'Tile', 20, 7.8, 0, 21640, 2500),
  (7, 5, 3, 7, 8, '2024-03-16', 'Completed', 'Flat', 85, 36.55, 1, 101580, 2500),
  (8, 13, 5, 7, 5, '2024-03-21', 'Completed', 'Shingle', 92, 30.36, 1, 92280, 500),
  (9, 4, 2, 9, 3, '2024-05-25', 'Completed', 'Metal', 30, 12.3, 0, 31750, 500),
  (10, 14, 6, 6, 3, '2024-05-29', 'Completed', 'Shingle', 14, 6.3, 1, 26890, 1500),
  (11, 11, 2, 7, 8, '2024-06-06', 'Completed', 'Flat', 45, 18.45, 1, 50330, 0),
  (12, 9, 1, 7, 4, '2024-07-24', 'Completed', 'Tile', 50, 18.5, 0, 50930, 1000),
  (13, 10, 3, 9, 3, '2024-09-17', 'Completed', 'Shingle', 29, 12.47, 1, 43350, 1500),
  (14, 2, 2, 7, 4, '2024-10-28', 'Completed', 'Tile', 64, 26.24, 0, 65600, 1500),
  (15, 14, 6, 7, 8, '2024-12-25', 'Completed', 'Shingle', 12, 5.4, 0, 12200, 1500),
  (16, 7, 6, 6, 4, '2025-01-09', 'Completed', 'Tile', 51, 22.95, 0, 54670, 0),
  (17, 10, 1, 7, 8, '2025-01-13', 'Completed', 'Metal', 23, 8.51, 0, 21220, 1500),
  (18, 14, 2, 7, 8, '2025-03-05', 'Completed', 'Shingle', 17, 6.97, 1, 29000, 1000),
  (19, 8, 7, 7, 3, '2025-03-06', 'Cancelled', 'Metal', 28, 15.12, 1, 50410, 2500),
  (20, 12, 5, 9, 3, '2025-03-20', 'Completed', 'Tile', 12, 3.96, 0, 11330, 1000),
  (21, 11, 4, 6, 3, '2025-03-30', 'Completed', 'Tile', 82, 31.98, 0, 77740, 1000),
  (22, 1, 5, 6, 3, '2025-04-10', 'Completed', 'Metal', 20, 6.6, 0, 14860, 500),
  (23, 2, 6, 6, 3, '2025-04-23', 'Completed', 'Flat', 39, 17.55, 1, 48820, 0),
  (24, 6, 2, 9, 8, '2025-07-10', 'Completed', 'Metal', 24, 9.84, 0, 22520, 500),
  (25, 16, 5, 7, 4, '2025-07-30', 'Completed', 'Shingle', 14, 4.62, 1, 21740, 500),
  (26, 2, 3, 7, 4, '2025-08-17', 'Completed', 'Flat', 120, 51.6, 1, 153890, 2500),
  (27, 10, 6, 9, 5, '2025-09-16', 'Completed', 'Metal', 26, 11.7, 0, 31480, 1000),
  (28, 7, 4, 7, 3, '2025-09-17', 'Completed', 'Shingle', 53, 20.67, 1, 55160, 1500),
  (29, 11, 7, 7, 4, '2025-09-22', 'Scheduled', 'Tile', 49, 26.46, 0, 73800, 0),
  (30, 2, 5, 7, 3, '2025-10-17', 'Scheduled', 'Flat', 101, 33.33, 1, 87490, 1500),
  (31, 16, 2, 7, 2, '2025-10-20', 'Scheduled', 'Flat', 25, 10.25, 0, 28120, 500),
  (32, 5, 3, 9, 4, '2025-10-28', 'Scheduled', 'Flat', 118, 50.74, 0, 119640, 0);

CREATE TABLE ServiceCalls (
  callID INTEGER PRIMARY KEY,
  installID INTEGER REFERENCES Installations (installID),
  techID INTEGER REFERENCES Employees (empID),
  callDate DATE,
  issue VARCHAR(30),
  hrsSpent DECIMAL(3, 1),
  repairCost DECIMAL(7, 2),
  underWarranty BOOLEAN
);
INSERT INTO ServiceCalls VALUES
  (1, 3, 3, '2024-01-22', 'Roof leak', 3.5, 105.0, 0),
  (2, 4, 8, '2024-03-17', 'Loose wiring', 1.5, 200.0, 1),
  (3, 8, 3, '2024-05-02', 'Inverter fault', 5.5, 285.0, 1),
  (4, 4, 5, '2024-06-12', 'Low output', 2.0, 650.0, 1),
  (5, 11, 2, '2024-09-24', 'Cracked panel', 3.5, 290.0, 1),
  (6, 11, 3, '2024-12-02', 'Inverter fault', 4.5, 370.0, 1),
  (7, 10, 8, '2024-12-14', 'Cracked panel', 6.0, 175.0, 1),
  (8, 15, 3, '2024-12-26', 'Low output', 4.5, 800.0, 1),
  (9, 11, 8, '2025-02-06', 'Cracked panel', 1.5, 700.0, 0),
  (10, 3, 2, '2025-02-10', 'Loose wiring', 4.5, 495.0, 0),
  (11, 1, 3, '2025-04-08', 'Cracked panel', 2.0, 515.0, 1),
  (12, 11, 5, '2025-04-20', 'Inverter fault', 5.5, 260.0, 1),
  (13, 22, 4, '2025-05-06', 'Loose wiring', 3.5, 270.0, 0),
  (14, 18, 2, '2025-05-14', 'Loose wiring', 1.5, 580.0, 1),
  (15, 15, 8, '2025-05-29', 'Inverter fault', 2.0, 445.0, 0),
  (16, 23, 4, '2025-07-09', 'Loose wiring', 3.5, 365.0, 1),
  (17, 25, 3, '2025-08-21', 'Inverter fault', 2.5, 250.0, 1),
  (18, 14, 3, '2025-08-28', 'Inverter fault', 1.5, 545.0, 1),
  (19, 9, 4, '2025-09-03', 'Inverter fault', 3.0, 90.0, 0),
  (20, 24, 4, '2025-09-05', 'Low output', 1.0, 730.0, 1),
  (21, 27, 4, '2025-09-21', 'Inverter fault', 3.5, 105.0, 0),
  (22, 27, 4, '2025-10-07', 'Roof leak', 4.0, 110.0, 1),
  (23, 26, 4, '2025-10-07', 'Low output', 3.5, 465.0, 1),
  (24, 28, 5, '2025-10-15', 'Low output', 5.5, 545.0, 0);
