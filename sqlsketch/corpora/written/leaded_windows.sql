CREATE TABLE Chapels (Chapel_ID INTEGER PRIMARY KEY, Name TEXT, Village TEXT, Year_Built INTEGER, Number_of_Windows INTEGER);
CREATE TABLE Glaziers (Glazier_ID INTEGER PRIMARY KEY, Name TEXT, Studio_Name TEXT, Village TEXT, Year_Born INTEGER);
CREATE TABLE Windows (Window_ID INTEGER PRIMARY KEY, Window_Number TEXT, Window_Name TEXT, Chapel_ID INTEGER REFERENCES Chapels(Chapel_ID), Glazier_ID INTEGER REFERENCES Glaziers(Glazier_ID), Year_Made INTEGER, Total_Area REAL, Wall TEXT);
CREATE TABLE Window_Panes (Pane_ID INTEGER PRIMARY KEY, Window_ID INTEGER REFERENCES Windows(Window_ID), Glass_Colour TEXT, Area REAL, Condition TEXT);
INSERT INTO Chapels VALUES (1,'Bethel','Ashby',1840,12),(2,'St Bride','Corfe',1390,20),(3,'Zion','Ashby',1902,6);
INSERT INTO Glaziers VALUES (1,'Edith Lowe','Lantern Works','Corfe',1871),(2,'Hugh Penn','Penn Glass','Wick',1822),(3,'Mira Voss','Lantern Works','Ashby',1950);
INSERT INTO Windows VALUES (1,'N2','The Sower',1,1,1910,4.5,'north'),(2,'E1','Tree of Life',2,2,1866,11,'east'),(3,'S3','Harvest',2,1,1921,3,'south');
INSERT INTO Window_Panes VALUES (1,1,'ruby',0.3,'cracked'),(2,2,'cobalt',0.8,'sound'),(3,1,'amber',0.2,'bowed');
