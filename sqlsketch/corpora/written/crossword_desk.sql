CREATE TABLE Setter (Pseud TEXT PRIMARY KEY, TrueName TEXT, DayJob TEXT, FirstYr INTEGER, FeePerGrid REAL);
CREATE TABLE Grid (GridNo INTEGER PRIMARY KEY, Pseud TEXT REFERENCES Setter(Pseud), GridStyle TEXT, RanOn DATE, BlackSq INTEGER, AvgSolveMin REAL, ComplaintCt INTEGER);
CREATE TABLE Word (Answer TEXT PRIMARY KEY, Letters INTEGER, PoS TEXT, OriginLang TEXT);
CREATE TABLE GridWord (GridNo INTEGER REFERENCES Grid(GridNo), Answer TEXT REFERENCES Word(Answer), ClueNo INTEGER, Dir TEXT, ClueTxt TEXT, Device TEXT);
INSERT INTO Setter VALUES ('Magpie','Helen Orr','librarian',1998,220),('Quill','Sam Bhatt','actuary',2014,180),('Nero','Tony Gallo','chef',2021,150);
INSERT INTO Grid VALUES (901,'Magpie','cryptic','2024-05-04',62,41,3),(902,'Quill','quick','2024-05-06',38,7.5,0),(903,'Magpie','jumbo','2023-12-23',140,95,12);
INSERT INTO Word VALUES ('OBOE',4,'noun','French'),('LISTEN',6,'verb','English'),('SAFARI',6,'noun','Swahili');
INSERT INTO GridWord VALUES (901,'LISTEN',1,'across','Silent, oddly, to hear','anagram'),(902,'OBOE',4,'down','Reed instrument','definition'),(903,'OBOE',17,'across','Instrument in hobo envy','hidden');
