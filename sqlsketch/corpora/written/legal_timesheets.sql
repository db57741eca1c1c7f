CREATE TABLE solicitors (solicitor_id INTEGER PRIMARY KEY, given_name TEXT, surname TEXT, practice_area TEXT, admitted INTEGER, rate REAL, overtime_rate_multiplier REAL);
CREATE TABLE clients (client_id INTEGER PRIMARY KEY, given_name TEXT, surname TEXT, city TEXT);
CREATE TABLE matters (matter_id INTEGER PRIMARY KEY, title TEXT, client_id INTEGER REFERENCES clients(client_id), budget REAL, spent REAL, opened_on DATE, closed_on DATE);
CREATE TABLE time_entries (entry_id INTEGER PRIMARY KEY, matter_id INTEGER REFERENCES matters(matter_id), solicitor_id INTEGER REFERENCES solicitors(solicitor_id), activity TEXT, hours_worked REAL, hours_billed REAL);
INSERT INTO solicitors VALUES (1,'Fiona','Grant','probate',2001,310,1.5),(2,'Idris','Bello','employment',2014,240,1.25),(3,'Kate','Lam','family',2020,180,1.5);
INSERT INTO clients VALUES (1,'Roger','Penn','York'),(2,'Selma','Aydin','Hull'),(3,'Todd','Ames','York');
INSERT INTO matters VALUES (1,'Penn will',1,5000,6200,'2023-03-01','2024-01-12'),(2,'Unfair dismissal',2,12000,4300,'2024-02-14',NULL),(3,'Custody review',3,8000,7900,'2022-10-03','2023-06-30');
INSERT INTO time_entries VALUES (1,1,1,'drafting',6,5),(2,2,2,'hearing',8,8),(3,3,3,'research',4,2.5);
