CREATE TABLE Ambulances (Amb_ID INTEGER PRIMARY KEY, Call_Sign TEXT, Vehicle_Type TEXT, Home_Base TEXT, Odometer INTEGER, In_Service INTEGER);
CREATE TABLE Paramedics (Medic_ID INTEGER PRIMARY KEY, Medic_Name TEXT, Skill_Level TEXT, Shift TEXT, Yrs_Experience INTEGER);
CREATE TABLE Emergency_Depts (ED_ID INTEGER PRIMARY KEY, Hospital TEXT, Trauma_Level INTEGER, Resus_Bays INTEGER);
CREATE TABLE Calls (Call_ID INTEGER PRIMARY KEY, Call_Date DATE, Complaint TEXT, Priority TEXT, Wait_Mins INTEGER, Amb_ID INTEGER REFERENCES Ambulances(Amb_ID), Medic_ID INTEGER REFERENCES Paramedics(Medic_ID), ED_ID INTEGER REFERENCES Emergency_Depts(ED_ID));
INSERT INTO Ambulances VALUES (1,'Alpha 1','van','Westbury',182000,1),(2,'Rapid 7','car','Thorne',64000,1),(3,'Bravo 4','van','Thorne',251000,0);
INSERT INTO Paramedics VALUES (1,'Gail Turner','advanced','night',16),(2,'Rob Ekwueme','basic','day',2),(3,'Anya Sokol','advanced','day',9);
INSERT INTO Emergency_Depts VALUES (1,'City General',1,8),(2,'Thorne District',3,2),(3,'St Luke',2,5);
INSERT INTO Calls VALUES (1,'2024-04-06','chest pain','red',7,1,1,1),(2,'2024-04-06','fall','green',94,3,2,2),(3,'2024-05-11','stroke','red',11,2,3,3);
