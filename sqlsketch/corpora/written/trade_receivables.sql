CREATE TABLE Client (ClientID INTEGER PRIMARY KEY, Company TEXT, Sector TEXT, CreditLimit REAL, TermsDays INTEGER, OnHold TEXT, VatNo TEXT);
CREATE TABLE Invoice (InvoiceNo INTEGER PRIMARY KEY, ClientID INTEGER REFERENCES Client(ClientID), IssuedOn DATE, DueOn DATE, Gross REAL, Balance REAL, Status TEXT);
CREATE TABLE Remittance (RemitID INTEGER PRIMARY KEY, InvoiceNo INTEGER REFERENCES Invoice(InvoiceNo), ReceivedOn DATE, Amount REAL, Method TEXT);
INSERT INTO Client VALUES (1,'Arden Foods','retail',20000,30,'N','GB1123'),(2,'Pike Labs','pharma',50000,60,'N',NULL),(3,'Tolland','construction',8000,14,'Y','GB9981');
INSERT INTO Invoice VALUES (501,1,'2024-02-01','2024-03-02',4200,0,'paid'),(502,3,'2024-04-10','2024-04-24',9100,7100,'overdue'),(503,2,'2024-09-05','2024-11-04',15000,15000,'disputed');
INSERT INTO Remittance VALUES (1,501,'2024-02-27',4000,'wire'),(2,502,'2024-05-15',2000,'cheque'),(3,501,'2024-03-01',200,'card');
