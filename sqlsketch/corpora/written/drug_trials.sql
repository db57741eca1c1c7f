CREATE TABLE Sponsor (Spons_ID INTEGER PRIMARY KEY, Spons_Name TEXT, Sector TEXT, HQ TEXT);
CREATE TABLE Trial (Trial_ID INTEGER PRIMARY KEY, Acronym TEXT, Drug TEXT, Condition TEXT, Phase INTEGER, Status TEXT, Target_Enrol INTEGER, Spons_ID INTEGER REFERENCES Sponsor(Spons_ID));
CREATE TABLE Subject (Subj_ID INTEGER PRIMARY KEY, Trial_ID INTEGER REFERENCES Trial(Trial_ID), Arm TEXT, Age INTEGER, BMI REAL, Smoker TEXT, Enrol_Date DATE);
CREATE TABLE Adverse_Event (AE_ID INTEGER PRIMARY KEY, Subj_ID INTEGER REFERENCES Subject(Subj_ID), Symptom TEXT, Grade INTEGER, Duration_Days INTEGER);
INSERT INTO Sponsor VALUES (1,'Helix Pharma','industry','Basel'),(2,'Lung Trust','charity','London'),(3,'Aldane Institute','academic','Boston');
INSERT INTO Trial VALUES (1,'BREATHE','Velotrin','asthma',3,'recruiting',1200,2),(2,'SUGAR-2','Glycadex','diabetes',2,'completed',300,1),(3,'CALM','Norzepam','migraine',1,'terminated',40,1);
INSERT INTO Subject VALUES (1,1,'placebo',34,24.1,'N','2024-02-01'),(2,2,'treatment',61,31.7,'Y','2022-05-16'),(3,3,'treatment',27,22.3,'N','2023-01-10');
INSERT INTO Adverse_Event VALUES (1,2,'nausea',1,3),(2,3,'rash',3,14),(3,3,'dizziness',2,2);
