CREATE TABLE Pub (PubNm TEXT PRIMARY KEY, Landlord TEXT, QuizNight TEXT, TableCt INTEGER, EntryFee REAL);
CREATE TABLE Team (TeamNo INTEGER PRIMARY KEY, TeamNm TEXT, Capt TEXT, HomePub TEXT REFERENCES Pub(PubNm), MemberCt INTEGER, Div INTEGER);
CREATE TABLE QuizRound (RoundNo INTEGER PRIMARY KEY, PubNm TEXT REFERENCES Pub(PubNm), Topic TEXT, SetBy TEXT, AskedOn DATE, QuestionCt INTEGER);
CREATE TABLE TeamRoundScore (TeamNo INTEGER REFERENCES Team(TeamNo), RoundNo INTEGER REFERENCES QuizRound(RoundNo), NumRight INTEGER, BonusPts INTEGER, JokerYN TEXT, PRIMARY KEY (TeamNo,RoundNo));
INSERT INTO Pub VALUES ('Red Lion','Bev Hardy','Tuesday',14,2),('The Plough','Stan Kubiak','Sunday',9,1),('White Lion','Oona Flynn','Tuesday',20,3);
INSERT INTO Team VALUES (1,'Quizzly Bears','Dev Shah','Red Lion',5,1),(2,'Know Hopers','Jill Marr','The Plough',4,2),(3,'Agatha Quiztie','Len Boyd','Red Lion',6,1);
INSERT INTO QuizRound VALUES (1,'Red Lion','history','Carol','2024-10-01',10),(2,'The Plough','science','Norman','2024-10-06',12),(3,'Red Lion','music','Carol','2024-11-05',20);
INSERT INTO TeamRoundScore VALUES (1,1,10,2,'Y'),(2,1,4,0,'N'),(1,2,7,0,'N'),(3,3,16,3,'Y');
