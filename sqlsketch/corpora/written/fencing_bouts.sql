CREATE TABLE Salle (SalleName TEXT PRIMARY KEY, Town TEXT, HeadCoach TEXT, PisteCnt INTEGER, AnnualSub REAL);
CREATE TABLE Fencer (LicNo TEXT PRIMARY KEY, GivenNm TEXT, FamilyNm TEXT, Hand TEXT, Wpn TEXT, RankPts INTEGER, Age INTEGER, Salle TEXT REFERENCES Salle(SalleName));
CREATE TABLE Comp (CompID INTEGER PRIMARY KEY, CompName TEXT, HostTown TEXT, Yr INTEGER, PrizeFund INTEGER);
CREATE TABLE Bout (BoutID INTEGER PRIMARY KEY, CompID INTEGER REFERENCES Comp(CompID), WinnerLic TEXT REFERENCES Fencer(LicNo), LoserLic TEXT REFERENCES Fencer(LicNo), Rnd TEXT, WinnerTouches INTEGER, LoserTouches INTEGER);
INSERT INTO Salle VALUES ('Riposte','Leeds','Ivan Petrov',6,340),('Black Lion','Bath','Odile Marchand',4,280),('Three Blades','York','Ken Sato',10,410);
INSERT INTO Fencer VALUES ('L01','Ilse','Brandt','left','foil',820,24,'Riposte'),('L02','Marco','Ferri','right','sabre',640,31,'Black Lion'),('L03','Tess','Okoro','right','epee',905,19,'Riposte');
INSERT INTO Comp VALUES (1,'Northern Open','Leeds',2022,3000),(2,'Winter Trophy','Derby',2023,1500),(3,'Spa Challenge','Bath',2024,800);
INSERT INTO Bout VALUES (1,1,'L01','L02','final',15,12),(2,2,'L03','L01','semi-final',15,9),(3,2,'L02','L03','pool',5,4);
