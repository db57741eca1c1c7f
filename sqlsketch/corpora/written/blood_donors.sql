CREATE TABLE Donor (donor_no INTEGER PRIMARY KEY, given_name TEXT, family_name TEXT, blood_group TEXT, sex TEXT, dob DATE, weight_kg REAL, phone TEXT);
CREATE TABLE Centre (centre_no INTEGER PRIMARY KEY, centre_name TEXT, city TEXT, couches INTEGER, is_mobile INTEGER);
CREATE TABLE Donation (donation_no INTEGER PRIMARY KEY, donor_no INTEGER REFERENCES Donor(donor_no), centre_no INTEGER REFERENCES Centre(centre_no), donated_on DATE, component TEXT, volume_ml INTEGER, haemoglobin REAL);
CREATE TABLE Deferral (deferral_no INTEGER PRIMARY KEY, donor_no INTEGER REFERENCES Donor(donor_no), reason TEXT, weeks INTEGER);
INSERT INTO Donor VALUES (1,'Amy','Clarke','O negative','F','1990-03-08',61,'555-0141'),(2,'Bilal','Hassan','A positive','M','1975-11-20',88,'555-0177'),(3,'Nora','Quinn','AB positive','F','2002-06-30',55,NULL);
INSERT INTO Centre VALUES (1,'Bridle Path','Leeds',12,0),(2,'Red Van','Hull',4,1),(3,'Plaza Suite','Leeds',9,0);
INSERT INTO Donation VALUES (1,1,1,'2024-01-12','whole blood',470,13.4),(2,2,3,'2024-04-03','platelets',250,15.1),(3,2,2,'2023-09-27','plasma',700,14.8);
INSERT INTO Deferral VALUES (1,3,'low iron',12),(2,1,'tattoo',16),(3,2,'travel',4);
