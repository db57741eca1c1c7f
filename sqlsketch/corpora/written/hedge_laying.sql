CREATE TABLE work (farm TEXT, style TEXT, metres INTEGER, rate REAL, laid_on DATE);
INSERT INTO work VALUES ('Coldharbour','Midland',120,14,'2023-11-20'),('Pant Glas','Brecon',65,17.5,'2024-01-15'),('Coldharbour','Devon',40,12,'2024-02-06'),('Nether End','Midland',210,13,'2024-12-02');
