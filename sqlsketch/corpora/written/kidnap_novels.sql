CREATE TABLE Novelists (Novelist_ID INTEGER PRIMARY KEY, First TEXT, Last TEXT, Debut INTEGER);
CREATE TABLE Translators (Translator_ID INTEGER PRIMARY KEY, First TEXT, Last TEXT, Word_Rate REAL);
CREATE TABLE Thrillers (Thriller_ID INTEGER PRIMARY KEY, Title TEXT, Novelist_ID INTEGER REFERENCES Novelists(Novelist_ID), Series_No INTEGER, Words INTEGER, Advance REAL, Royalties REAL, Audio_Royalties_Share REAL);
CREATE TABLE Editions (Edition_ID INTEGER PRIMARY KEY, Thriller_ID INTEGER REFERENCES Thrillers(Thriller_ID), Translator_ID INTEGER REFERENCES Translators(Translator_ID), Source_Lang TEXT, Target_Lang TEXT, Printing INTEGER, Printed INTEGER, Sold INTEGER, Cover_Price REAL);
INSERT INTO Novelists VALUES (1,'Sigrid','Aune',1997),(2,'Teo','Baresi',2009),(3,'Una','Cleary',2018);
INSERT INTO Translators VALUES (1,'Val','Dorsey',0.1),(2,'Wim','Evers',0.08),(3,'Xenia','Frey',0.12);
INSERT INTO Thrillers VALUES (1,'Cold Ransom',1,3,98000,40000,61000,0.2),(2,'The Cellar Key',2,1,74000,15000,9000,0.1),(3,'Proof of Breath',3,2,112000,25000,25500,0.35);
INSERT INTO Editions VALUES (1,1,1,'Norwegian','English',2,30000,27000,9.99),(2,2,2,'Italian','Dutch',1,6000,2100,14),(3,3,3,'English','German',4,20000,20000,12);
