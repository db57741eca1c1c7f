CREATE TABLE Ink (Id INTEGER PRIMARY KEY, Name TEXT, Bottles INTEGER, Ml INTEGER, Fades INTEGER);
CREATE TABLE Stuff (Id INTEGER PRIMARY KEY, Name TEXT, PerGram REAL, Foraged INTEGER);
CREATE TABLE Mix (InkId INTEGER REFERENCES Ink(Id), StuffId INTEGER REFERENCES Stuff(Id), Grams REAL, PRIMARY KEY (InkId, StuffId));
INSERT INTO Ink VALUES (1,'Scribe Black',14,30,0),(2,'Hedge Purple',5,15,1),(3,'Conker Brown',9,50,0);
INSERT INTO Stuff VALUES (1,'gall',0.02,1),(2,'copperas',0.05,0),(3,'elderberry',0.01,1),(4,'gum',0.09,0),(5,'alum',0.03,0);
INSERT INTO Mix VALUES (1,1,90),(1,2,30),(1,4,15),(2,3,250),(3,4,10);
