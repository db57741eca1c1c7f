CREATE TABLE Circle (CircleId INTEGER PRIMARY KEY, Name TEXT, Venue TEXT, MeetDay TEXT, Dues REAL);
CREATE TABLE Reader (ReaderId INTEGER PRIMARY KEY, CircleId INTEGER REFERENCES Circle(CircleId), Name TEXT, Age INTEGER, Job TEXT);
CREATE TABLE Book (BookId INTEGER PRIMARY KEY, Title TEXT, Author TEXT, Genre TEXT, Pages INTEGER, PubYear INTEGER);
CREATE TABLE Verdict (ReaderId INTEGER REFERENCES Reader(ReaderId), BookId INTEGER REFERENCES Book(BookId), Marks INTEGER, Finished TEXT);
INSERT INTO Circle VALUES (1,'Dog Ears','pub','Monday',10),(2,'Plot Twisters','library','Thursday',0),(3,'Spine Breakers','cafe','Monday',25);
INSERT INTO Reader VALUES (1,1,'Hana',52,'dentist'),(2,1,'Greg',39,'plumber'),(3,2,'Ola',68,'retired');
INSERT INTO Book VALUES (1,'Low Tide','Ann Frey','mystery',310,2015),(2,'Red Acre','Sol Baum','memoir',220,1998),(3,'Long Winter','Ann Frey','romance',540,2021);
INSERT INTO Verdict VALUES (1,1,9,'Y'),(2,1,4,'N'),(3,2,7,'Y'),(1,3,6,'Y');
