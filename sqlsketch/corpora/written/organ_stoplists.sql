CREATE TABLE Builder (BuilderID INTEGER PRIMARY KEY, Builder TEXT, BuilderFullName TEXT, City TEXT, OrgansBuilt INTEGER);
CREATE TABLE Organ (OrganID INTEGER PRIMARY KEY, OrganName TEXT, Building TEXT, City TEXT, BuilderID INTEGER REFERENCES Builder(BuilderID), YearBuilt INTEGER, Stops INTEGER, TotalPipes INTEGER);
CREATE TABLE Stop (StopID INTEGER PRIMARY KEY, OrganID INTEGER REFERENCES Organ(OrganID), StopName TEXT, StopFamily TEXT, Division TEXT, Pitch INTEGER, Pipes INTEGER);
CREATE TABLE Rebuild (RebuildID INTEGER PRIMARY KEY, OrganID INTEGER REFERENCES Organ(OrganID), BuilderID INTEGER REFERENCES Builder(BuilderID), RebuildYear INTEGER, StopsAdded INTEGER, Cost REAL);
INSERT INTO Builder VALUES (1,'Harlow','Harlow and Sons Limited','Durham',310),(2,'Vogt','Emil Vogt Orgelbau','Bonn',120),(3,'Ashe','Ashe Pipeworks','Bristol',18);
INSERT INTO Organ VALUES (1,'Grand Organ','Corn Exchange','Bristol',1,1888,64,4100),(2,'Little Anna','St Olave','Durham',2,1961,18,980),(3,'Jubilee Organ','Guildhall','Exeter',1,1897,40,2600);
INSERT INTO Stop VALUES (1,1,'Open Diapason','principal','Great',8,61),(2,1,'Trombone','reed','Pedal',16,32),(3,2,'Gedackt','flute','Swell',8,56);
INSERT INTO Rebuild VALUES (1,1,3,1994,4,210000),(2,3,2,2008,0,90000),(3,1,1,1930,9,4000);
