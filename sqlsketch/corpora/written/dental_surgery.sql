CREATE TABLE Dentist (DentistID INTEGER PRIMARY KEY, FullName TEXT, Specialty TEXT, Room INTEGER, PartTime TEXT);
CREATE TABLE Patient (PatientID INTEGER PRIMARY KEY, FirstName TEXT, Surname TEXT, DOB DATE, Mobile TEXT, Scheme TEXT, RecallDue DATE);
CREATE TABLE Treatment (TreatmentID INTEGER PRIMARY KEY, Title TEXT, ListFee REAL, ChairMinutes INTEGER);
CREATE TABLE Appointment (ApptID INTEGER PRIMARY KEY, PatientID INTEGER REFERENCES Patient(PatientID), DentistID INTEGER REFERENCES Dentist(DentistID), TreatmentID INTEGER REFERENCES Treatment(TreatmentID), ApptDate DATE, Charged REAL, Paid TEXT, NoShow TEXT);
INSERT INTO Dentist VALUES (1,'Amira Said','orthodontics',1,'N'),(2,'Hugh Lowe','general',2,'Y'),(3,'Mei Lin','endodontics',3,'N');
INSERT INTO Patient VALUES (1,'Rosa','Diaz','1984-02-01','07700900111','private','2025-01-10'),(2,'Alfie','Cook','2014-06-19',NULL,'NHS','2024-11-02'),(3,'Noor','Haddad','1957-09-30','07700900222','Denplan','2025-03-15');
INSERT INTO Treatment VALUES (1,'filling',120,30),(2,'crown',650,75),(3,'root canal',540,90),(4,'whitening',300,45);
INSERT INTO Appointment VALUES (1,1,2,2,'2024-07-10',650,'Y','N'),(2,2,1,1,'2024-05-02',0,'Y','Y'),(3,3,3,3,'2024-09-15',500,'N','N');
