CREATE TABLE Huts (Hut_Number INTEGER PRIMARY KEY, Hut_Name TEXT, Beach TEXT, Terrace INTEGER, Deckchairs INTEGER, Colour TEXT, Weekly_Rent REAL);
CREATE TABLE Register (Ref INTEGER PRIMARY KEY, Hut_Number INTEGER REFERENCES Huts(Hut_Number), Hirer TEXT, Year INTEGER, Week INTEGER, Adults INTEGER, Kids INTEGER);
CREATE TABLE Cancellations (Ref INTEGER PRIMARY KEY, Hut_Number INTEGER REFERENCES Huts(Hut_Number), Hirer TEXT, Year INTEGER, Week INTEGER, Adults INTEGER, Kids INTEGER);
INSERT INTO Huts VALUES (7,'Salty','East Cliff',1,4,'blue',140),(8,'Dunroamin','East Cliff',2,2,'red',110),(31,'Puffin','Sandy Bay',5,6,'blue',175);
INSERT INTO Register VALUES (1,7,'Gale',2023,30,2,3),(2,7,'Okoro',2024,31,2,0),(3,31,'Gale',2024,32,4,2);
INSERT INTO Cancellations VALUES (4,8,'Finch',2024,28,1,1),(5,7,'Gale',2022,30,2,3),(6,8,'Finch',2023,27,2,1);
