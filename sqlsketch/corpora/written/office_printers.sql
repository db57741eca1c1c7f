CREATE TABLE Dept (DeptNo INTEGER PRIMARY KEY, DeptName TEXT, Building TEXT, Budget INTEGER);
CREATE TABLE Staff (StaffNo INTEGER PRIMARY KEY, DeptNo INTEGER REFERENCES Dept(DeptNo), Login TEXT, JobTitle TEXT, Quota INTEGER);
CREATE TABLE Printer (PrinterNo INTEGER PRIMARY KEY, Hostname TEXT, Maker TEXT, Technology TEXT, PagesPerMin INTEGER, Installed DATE);
CREATE TABLE PrintJob (JobNo INTEGER PRIMARY KEY, StaffNo INTEGER REFERENCES Staff(StaffNo), PrinterNo INTEGER REFERENCES Printer(PrinterNo), Sheets INTEGER, PaperSize TEXT, Status TEXT, Sent DATE);
INSERT INTO Dept VALUES (1,'Legal','North',9000),(2,'Marketing','South',15000),(3,'Audit','North',4000);
INSERT INTO Staff VALUES (1,1,'jmoss','paralegal',2000),(2,2,'akhan','designer',3500),(3,3,'tlowe','analyst',500);
INSERT INTO Printer VALUES (1,'gutenberg','Ricoh','laser',45,'2019-04-01'),(2,'caxton','Epson','inkjet',18,'2023-02-12'),(3,'aldus','Ricoh','laser',60,'2021-10-30');
INSERT INTO PrintJob VALUES (1,1,1,240,'A4','done','2024-03-01'),(2,2,2,12,'A3','jammed','2024-03-04'),(3,2,1,30,'A4','cancelled','2024-04-10');
