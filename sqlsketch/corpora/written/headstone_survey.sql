CREATE TABLE Stones (Surname TEXT, Died INTEGER, Aged INTEGER, Rock TEXT, Leaning INTEGER);
INSERT INTO Stones VALUES ('Thirkettle',1791,84,'slate',1),('Gotts',1848,6,'sandstone',0),('Larwood',1902,57,'granite',0),('Bunn',1848,33,'slate',1);
