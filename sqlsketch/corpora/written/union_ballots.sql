CREATE TABLE TradeUnion (UnionId INTEGER PRIMARY KEY, Acronym TEXT, UnionName TEXT, Trade TEXT, TotalMembers INTEGER, HeadOffice TEXT);
CREATE TABLE Branch (BranchId INTEGER PRIMARY KEY, Branch TEXT, BranchNo INTEGER, UnionId INTEGER REFERENCES TradeUnion(UnionId), Office TEXT, Members INTEGER, AvgDues REAL);
CREATE TABLE Member (MemberId INTEGER PRIMARY KEY, MemberName TEXT, BranchId INTEGER REFERENCES Branch(BranchId), Trade TEXT, Dues REAL, YearJoined INTEGER, IsOfficer INTEGER);
CREATE TABLE Ballot (BallotId INTEGER PRIMARY KEY, BranchId INTEGER REFERENCES Branch(BranchId), Issue TEXT, MembersFor INTEGER, MembersAgainst INTEGER, Year INTEGER);
INSERT INTO TradeUnion VALUES (1,'ABW','Allied Building Workers','construction',48000,'Leeds'),(2,'NPG','National Print Guild','printing',9000,'London'),(3,'DSU','Dock Staff Union','shipping',15000,'Hull');
INSERT INTO Branch VALUES (1,'Riverside',104,1,'Hull',620,14),(2,'Central',12,2,'London',310,11),(3,'Northern',230,1,'Leeds',1400,15);
INSERT INTO Member VALUES (1,'Kit Amos',1,'joiner',13,2009,1),(2,'Una Shaw',2,'binder',10,2018,0),(3,'Lev Danko',1,'plasterer',16,2021,0);
INSERT INTO Ballot VALUES (1,1,'pay',410,90,2022),(2,1,'pensions',180,260,2023),(3,2,'pay',200,40,2023);
