CREATE TABLE Agent (agentId INTEGER PRIMARY KEY, firstName TEXT, lastName TEXT, commissionRate REAL);
CREATE TABLE Athlete (athleteId INTEGER PRIMARY KEY, firstName TEXT, lastName TEXT, role TEXT, caps INTEGER, agentId INTEGER REFERENCES Agent(agentId));
CREATE TABLE Deal (dealId INTEGER PRIMARY KEY, athleteId INTEGER REFERENCES Athlete(athleteId), fromClub TEXT, toClub TEXT, division INTEGER, fee REAL, sellOnFeePercent REAL, valuation REAL, startYear INTEGER, endYear INTEGER);
INSERT INTO Agent VALUES (1,'Rolf','Jansen',0.05),(2,'Ines','Prado',0.08),(3,'Milan','Zec',0.06);
INSERT INTO Athlete VALUES (1,'Jonas','Eck','pivot',44,1),(2,'Pau','Serra','winger',10,2),(3,'Emil','Dam','keeper',0,1);
INSERT INTO Deal VALUES (1,1,'Kiel','Nantes',1,400000,10,350000,2021,2025),(2,2,'Nantes','Porto',1,120000,0,180000,2023,2026),(3,3,'Aarhus','Essen',2,30000,15,30000,2019,2021);
