CREATE TABLE Carver (Carver_Id INTEGER PRIMARY KEY, Name TEXT, Island TEXT, Age INTEGER);
CREATE TABLE Mask (Mask_Id INTEGER PRIMARY KEY, Carver_Id INTEGER REFERENCES Carver(Carver_Id), Title TEXT, Wood TEXT, Height_Cm INTEGER, Value REAL, Year_Made INTEGER);
CREATE TABLE Dance (Dance_Id INTEGER PRIMARY KEY, Name TEXT, Occasion TEXT, Num_Dancers INTEGER);
CREATE TABLE Worn_In (Mask_Id INTEGER REFERENCES Mask(Mask_Id), Dance_Id INTEGER REFERENCES Dance(Dance_Id), Role TEXT);
INSERT INTO Carver VALUES (1,'Wayan','Bali',66),(2,'Slamet','Java',49),(3,'Ketut','Bali',28);
INSERT INTO Mask VALUES (1,1,'Old King','pule',22,900,1994),(2,2,'Red Ogre','teak',35,450,2012),(3,1,'Monkey','hibiscus',19,300,2020);
INSERT INTO Dance VALUES (1,'Court Tale','wedding',5),(2,'Forest Battle','harvest',24),(3,'Last Journey','funeral',3);
INSERT INTO Worn_In VALUES (1,1,'hero'),(2,2,'villain'),(3,2,'clown'),(1,3,'hero');
