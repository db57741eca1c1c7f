CREATE TABLE Notaries (notary_id INTEGER PRIMARY KEY, notary_name TEXT, office_town TEXT, year_appointed INTEGER);
CREATE TABLE Deeds (deed_id INTEGER PRIMARY KEY, notary_id INTEGER REFERENCES Notaries(notary_id), deed_type TEXT, date_signed DATE, fee_amount REAL, page_count INTEGER);
CREATE TABLE Persons (person_id INTEGER PRIMARY KEY, given_name TEXT, family_name TEXT, occupation TEXT, age INTEGER);
CREATE TABLE Signatures (deed_id INTEGER REFERENCES Deeds(deed_id), person_id INTEGER REFERENCES Persons(person_id), role_code TEXT);
INSERT INTO Notaries VALUES (1,'Claire Dumas','Lille',1998),(2,'Hugo Maes','Arras',2015),(3,'Ines Roy','Lille',2007);
INSERT INTO Deeds VALUES (1,1,'will','2022-03-14',220,6),(2,2,'gift','2023-07-01',480,11),(3,1,'affidavit','2023-09-09',60,2);
INSERT INTO Persons VALUES (1,'Paul','Leroy','farmer',77),(2,'Lea','Simon','nurse',35),(3,'Marc','Faure','baker',52);
INSERT INTO Signatures VALUES (1,1,'grantor'),(1,2,'witness'),(2,2,'beneficiary');
