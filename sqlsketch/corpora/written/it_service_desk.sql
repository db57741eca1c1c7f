CREATE TABLE teams (team_id INTEGER PRIMARY KEY, name TEXT, lead TEXT, headcount INTEGER);
CREATE TABLE agents (agent_id INTEGER PRIMARY KEY, name TEXT, team_id INTEGER REFERENCES teams(team_id), tier INTEGER, on_call INTEGER);
CREATE TABLE requesters (requester_id INTEGER PRIMARY KEY, name TEXT, department TEXT, email TEXT, is_vip INTEGER);
CREATE TABLE tickets (ticket_id INTEGER PRIMARY KEY, subject TEXT, requester_id INTEGER REFERENCES requesters(requester_id), agent_id INTEGER REFERENCES agents(agent_id), priority TEXT, status TEXT, opened_on DATE, minutes_spent INTEGER);
INSERT INTO teams VALUES (1,'Networks','Ola Berg',6),(2,'Desktop','Kim Tran',11),(3,'Identity','Raj Nair',4);
INSERT INTO agents VALUES (1,'Priya Shah',1,2,1),(2,'Tom Wyatt',2,1,0),(3,'Lena Fox',3,3,0);
INSERT INTO requesters VALUES (1,'Carl Munro','Finance','carl@example.com',1),(2,'Ines Roca','Legal',NULL,0),(3,'Dev Patel','Marketing','dev@example.com',0);
INSERT INTO tickets VALUES (1,'VPN drops',1,1,'urgent','open','2024-03-04',45),(2,'Printer jam',2,2,'low','closed','2024-02-11',20),(3,'Password reset',3,NULL,'high','pending','2024-05-20',0);
