CREATE TABLE Inventory (Tag INTEGER PRIMARY KEY, Name TEXT, Colour TEXT, Sex TEXT, Paddock INTEGER, BirthYear INTEGER, Offspring INTEGER);
CREATE TABLE Llamas (Tag INTEGER PRIMARY KEY, Name TEXT, Colour TEXT, Sex TEXT, Paddock INTEGER, BirthYear INTEGER, Offspring INTEGER);
CREATE TABLE Fleeces (FleeceId INTEGER PRIMARY KEY, AlpacaTag INTEGER REFERENCES Inventory(Tag), Season INTEGER, Grade INTEGER, Microns REAL, Skeins INTEGER);
INSERT INTO Inventory VALUES (14,'Biscuit','fawn','F',2,2017,4),(15,'Domino','black','M',5,2019,7),(19,'Pearl','white','F',2,2022,0);
INSERT INTO Llamas VALUES (201,'Major','brown','M',2,2014,3),(202,'Inca','white','F',6,2018,2),(203,'Duke','white','M',5,2020,0);
INSERT INTO Fleeces VALUES (1,14,2022,2,22.4,18),(2,14,2023,3,24.1,16),(3,19,2023,1,18.7,11);
