CREATE TABLE Contributor (ContributorId INTEGER PRIMARY KEY, Initials TEXT, FullName TEXT, Discipline TEXT, Fee REAL);
CREATE TABLE Entries (EntryNo INTEGER PRIMARY KEY, Heading TEXT, ContributorId INTEGER REFERENCES Contributor(ContributorId), Edition INTEGER, Volume INTEGER, Page INTEGER, Words INTEGER, Plates INTEGER);
CREATE TABLE Appendix (AppendixNo INTEGER PRIMARY KEY, Heading TEXT, ContributorId INTEGER REFERENCES Contributor(ContributorId), Edition INTEGER, Volume INTEGER, Pages INTEGER, Words INTEGER);
INSERT INTO Contributor VALUES (1,'JM','James Muir','physics',40),(2,'EC','Edith Cole','botany',25),(3,'RT','Rhys Tudor','physics',30);
INSERT INTO Entries VALUES (1,'Atom',1,9,3,36,14000,2),(2,'Fern',2,9,9,100,5200,6),(3,'Ether',1,10,8,568,7100,0);
INSERT INTO Appendix VALUES (1,'Weights',3,9,24,18,6000),(2,'Plant Names',2,10,24,44,15000),(3,'Constants',1,10,25,6,1200);
