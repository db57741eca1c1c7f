CREATE TABLE Patterns (Pattern_Code TEXT PRIMARY KEY, Pattern_Name TEXT, Pattern_Region TEXT, Number_of_Colours INTEGER);
CREATE TABLE Weavers (Weaver_ID INTEGER PRIMARY KEY, Weaver_Name TEXT, Region TEXT, Master_ID INTEGER REFERENCES Weavers(Weaver_ID), Knots_Per_Day INTEGER, Rugs_Woven INTEGER);
CREATE TABLE Looms (Loom_ID INTEGER PRIMARY KEY, Loom_Type TEXT, Loom_Width INTEGER, Workshop_Name TEXT);
CREATE TABLE Rugs (Rug_ID INTEGER PRIMARY KEY, Rug_Name TEXT, Pattern_Code TEXT REFERENCES Patterns(Pattern_Code), Weaver_ID INTEGER REFERENCES Weavers(Weaver_ID), Loom_ID INTEGER REFERENCES Looms(Loom_ID), Width INTEGER, Total_Knots INTEGER, Knot_Type TEXT);
INSERT INTO Patterns VALUES ('HER','Herati','Khorasan',9),('BOT','Boteh','Kerman',12),('GUL','Gul','Merv',5);
INSERT INTO Weavers VALUES (1,'Soraya Amin','Kerman',NULL,11000,64),(2,'Leyla Kaya','Konya',1,8000,12),(3,'Omid Rahi','Merv',1,9500,20);
INSERT INTO Looms VALUES (1,'upright',300,'Blue Door'),(2,'ground',160,'Blue Door'),(3,'upright',420,'Caravan');
INSERT INTO Rugs VALUES (1,'Garden Night',  'BOT',1,1,240,2100000,'Persian'),(2,'Red Steppe','GUL',3,2,120,480000,'Turkish'),(3,'Fish Pond','HER',1,3,300,3400000,'Persian');
