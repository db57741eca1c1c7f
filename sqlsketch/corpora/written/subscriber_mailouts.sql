CREATE TABLE Contacts (ContactId INTEGER PRIMARY KEY, Email TEXT, FirstName TEXT, Segment TEXT, AddedOn DATE, OptedOut INTEGER);
CREATE TABLE Mailouts (MailoutId INTEGER PRIMARY KEY, SubjectLine TEXT, Author TEXT, SentOn DATE, Recipients INTEGER, Opens INTEGER, Bounces INTEGER, Unsubs INTEGER);
CREATE TABLE Clicks (ClickId INTEGER PRIMARY KEY, MailoutId INTEGER REFERENCES Mailouts(MailoutId), ContactId INTEGER REFERENCES Contacts(ContactId), Url TEXT, ClickedOn DATE);
INSERT INTO Contacts VALUES (1,'kim@yahoo.com','Kim','lead','2023-02-10',0),(2,'ops@firm.example',NULL,'partner','2021-06-01',1),(3,'leo@gmail.com','Leo','press','2024-10-05',0);
INSERT INTO Mailouts VALUES (1,'Summer Sale','Nina','2024-06-20',12000,4100,85,31),(2,'Product Update','Gus','2024-09-03',9500,2200,140,12),(3,'Holiday Hours','Nina',NULL,0,0,0,0);
INSERT INTO Clicks VALUES (1,1,1,'/shop','2024-06-20'),(2,2,2,'/changelog','2024-09-04'),(3,1,3,'/shop','2024-10-06');
