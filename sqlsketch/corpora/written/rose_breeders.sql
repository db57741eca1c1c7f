CREATE TABLE Breeders (BreederNo INTEGER PRIMARY KEY, House TEXT, Country TEXT, Established INTEGER);
CREATE TABLE Roses (RoseNo INTEGER PRIMARY KEY, BreederNo INTEGER REFERENCES Breeders(BreederNo), Variety TEXT, Colour TEXT, Habit TEXT, Petals INTEGER, Introduced INTEGER);
CREATE TABLE Gardens (GardenNo INTEGER PRIMARY KEY, GardenName TEXT, Soil TEXT, Admission REAL);
CREATE TABLE Plantings (GardenNo INTEGER REFERENCES Gardens(GardenNo), RoseNo INTEGER REFERENCES Roses(RoseNo), Bushes INTEGER);
INSERT INTO Breeders VALUES (1,'Valmont','France',1872),(2,'Rosenau','Germany',1921),(3,'Ashby','England',1969);
INSERT INTO Roses VALUES (1,1,'Belle Aube','pink','climber',40,1930),(2,2,'Feuertanz','red','shrub',25,1985),(3,3,'Snow Lady','white','shrub',110,2004);
INSERT INTO Gardens VALUES (1,'Priory Walk','clay',8),(2,'Queens Terrace','loam',14),(3,'Cliff Court','chalk',5);
INSERT INTO Plantings VALUES (1,1,6),(1,2,40),(2,3,75);
