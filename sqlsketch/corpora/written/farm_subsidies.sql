CREATE TABLE Farmers (farmer_id INTEGER PRIMARY KEY, farmer_name TEXT, birth_year INTEGER, gender TEXT);
CREATE TABLE Holdings (holding_id INTEGER PRIMARY KEY, holding_name TEXT, farmer_id INTEGER REFERENCES Farmers(farmer_id), county TEXT, farm_type TEXT, hectares REAL, cattle_count INTEGER, sheep_count INTEGER, organic_yn TEXT);
CREATE TABLE Schemes (scheme_code TEXT PRIMARY KEY, scheme_name TEXT, rate_per_hectare REAL, launch_year INTEGER);
CREATE TABLE Payments (payment_id INTEGER PRIMARY KEY, holding_id INTEGER REFERENCES Holdings(holding_id), scheme_code TEXT REFERENCES Schemes(scheme_code), amount_requested REAL, amount_paid REAL, date_paid DATE);
INSERT INTO Farmers VALUES (1,'Dai Morgan',1958,'male'),(2,'Elin Rees',1991,'female'),(3,'Tom Garth',1974,'male');
INSERT INTO Holdings VALUES (1,'Bryn Isaf',1,'Gwynedd','upland',310,40,1200,'N'),(2,'Willow Bank',2,'Devon','dairy',85,160,0,'Y'),(3,'Long Acre',3,'Suffolk','arable',520,0,0,'N');
INSERT INTO Schemes VALUES ('BAS','Basic Support',180,2005),('HED','Hedgerow Restoration',65,2018),('PEA','Peatland Recovery',240,2022);
INSERT INTO Payments VALUES (1,1,'PEA',24000,21500,'2023-12-04'),(2,2,'HED',5500,5500,'2024-01-16'),(3,3,'BAS',93600,90100,'2023-12-01');
