CREATE TABLE WordClass (Class TEXT PRIMARY KEY, ClassName TEXT, WordCount INTEGER);
CREATE TABLE Word (WordId INTEGER PRIMARY KEY, Word TEXT, RootWord TEXT, Class TEXT REFERENCES WordClass(Class), Frequency INTEGER, FirstYear INTEGER, Senses INTEGER);
CREATE TABLE Sense (SenseId INTEGER PRIMARY KEY, WordId INTEGER REFERENCES Word(WordId), SenseNumber INTEGER, Definition TEXT, Label TEXT, Editor TEXT);
CREATE TABLE Quote (QuoteId INTEGER PRIMARY KEY, SenseId INTEGER REFERENCES Sense(SenseId), Quote TEXT, Author TEXT, Year INTEGER, Words INTEGER);
INSERT INTO WordClass VALUES ('n','noun',52000),('v','verb',14000),('adj','adjective',21000);
INSERT INTO Word VALUES (1,'kindle','kynda','v',310,1200,3),(2,'harbour','herebeorg','n',1900,1150,4),(3,'brisk','brusque','adj',640,1560,2);
INSERT INTO Sense VALUES (1,1,1,'to set on fire','literary','Pryce'),(2,2,2,'a place of refuge','archaic','Adeyemi'),(3,1,2,'to give birth','archaic','Pryce');
INSERT INTO Quote VALUES (1,1,'They kindle the beacons','Marlow',1611,4),(2,2,'No harbour for the weary','Pryce',1790,5),(3,1,'Kindle it now','Eliot',1872,3);
