CREATE TABLE Applicants (applicant_id INTEGER PRIMARY KEY, forename TEXT, surname TEXT, citizenship TEXT, age INTEGER, savings INTEGER);
CREATE TABLE Sponsors (sponsor_id INTEGER PRIMARY KEY, sponsor_name TEXT, sector TEXT, city TEXT);
CREATE TABLE Visa_Types (type_id INTEGER PRIMARY KEY, type_name TEXT, fee INTEGER, valid_months INTEGER);
CREATE TABLE Applications (application_id INTEGER PRIMARY KEY, applicant_id INTEGER REFERENCES Applicants(applicant_id), sponsor_id INTEGER REFERENCES Sponsors(sponsor_id), type_id INTEGER REFERENCES Visa_Types(type_id), date_lodged DATE, result TEXT, days_waited INTEGER);
INSERT INTO Applicants VALUES (1,'Joao','Lima','Brazil',29,8000),(2,'Anh','Tran','Vietnam',41,23000),(3,'Kofi','Mensah','Ghana',24,3500);
INSERT INTO Sponsors VALUES (1,'Bayside Clinic','health','Perth'),(2,'Orchard Co','farming','Mildura'),(3,'Bytehaus','technology','Perth');
INSERT INTO Visa_Types VALUES (1,'skilled',1400,48),(2,'seasonal',300,9),(3,'graduate',800,24);
INSERT INTO Applications VALUES (1,1,2,2,'2022-10-03','granted',21),(2,1,3,1,'2024-01-15','rejected',130),(3,2,1,1,'2023-06-20','granted',75);
