CREATE TABLE instrument (serial_number INTEGER PRIMARY KEY, maker TEXT, owner TEXT, series INTEGER, year_built INTEGER, buttons INTEGER);
CREATE TABLE worklog (ticket INTEGER PRIMARY KEY, serial_number INTEGER REFERENCES instrument(serial_number), technician TEXT, fault_code INTEGER, bench INTEGER, reeds INTEGER, charge REAL, finished DATE);
INSERT INTO instrument VALUES (88120,'Castelli','Ivo Brandt',3,1962,120),(90455,'Castelli','May Doyle',5,1988,72),(31007,'Weltton','May Doyle',1,1954,48);
INSERT INTO worklog VALUES (1,88120,'Piet',14,1,12,220,'2024-01-19'),(2,88120,'Lena',30,2,0,90,'2024-06-02'),(3,31007,'Piet',14,1,30,410,'2023-11-11');
