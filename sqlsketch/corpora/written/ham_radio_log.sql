CREATE TABLE ops (callsign TEXT PRIMARY KEY, op_name TEXT, country TEXT, watts INTEGER, licensed INTEGER);
INSERT INTO ops VALUES ('G4ABX','Ken','England',100,1981),('VK2LM','Shona','Australia',400,2009),('JA1QR','Taro','Japan',5,2020);
CREATE TABLE contacts (caller TEXT REFERENCES ops(callsign), callee TEXT REFERENCES ops(callsign), ts TEXT, mode TEXT, mhz REAL, mins INTEGER, confirmed TEXT);
INSERT INTO contacts VALUES ('G4ABX','VK2LM','2024-03-01 06:30:00','voice',14.2,12,'Y'),('JA1QR','G4ABX','2024-03-04 21:05:00','morse',7.03,6,'N'),('VK2LM','JA1QR','2023-08-19 10:00:00','digital',21.07,2,'Y');
