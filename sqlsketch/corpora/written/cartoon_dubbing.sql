CREATE TABLE Toon (toonId INTEGER PRIMARY KEY, toonTitle TEXT, animStudio TEXT, technique TEXT, relYear INTEGER, lenMin INTEGER);
CREATE TABLE ToonRole (roleId INTEGER PRIMARY KEY, toonId INTEGER REFERENCES Toon(toonId), roleName TEXT, creature TEXT, lineCount INTEGER, isVillain TEXT);
CREATE TABLE Actor (stageName TEXT PRIMARY KEY, birthDt DATE, homeTown TEXT, guild TEXT, dayRate REAL);
CREATE TABLE RoleActorDub (roleId INTEGER REFERENCES ToonRole(roleId), stageName TEXT REFERENCES Actor(stageName), dubLang TEXT, daysWorked INTEGER, PRIMARY KEY (roleId,dubLang));
INSERT INTO Toon VALUES (1,'Otter Island','Lantern','hand-drawn',2011,84),(2,'Clockwork Moon','Puppetry Co','stop motion',2019,97),(3,'Moon Mice','Lantern','CGI',2023,76);
INSERT INTO ToonRole VALUES (1,1,'Ollie','otter',410,'N'),(2,2,'Baron Rust','robot',180,'Y'),(3,3,'Crumb','mouse',365,'N');
INSERT INTO Actor VALUES ('Lola Rey','1988-03-09','Seville','AVE',420),('Max Falk','1961-12-01','Hamburg','VDS',600),('Nina Blau','2002-07-22','Hamburg',NULL,250);
INSERT INTO RoleActorDub VALUES (1,'Lola Rey','Spanish',6),(2,'Max Falk','German',3),(1,'Nina Blau','German',7),(3,'Lola Rey','Italian',5);
