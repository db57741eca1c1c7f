CREATE TABLE Mending (Owner TEXT, Garment TEXT, Holes INTEGER, Added DATE, Done TEXT);
INSERT INTO Mending VALUES ('Kim','sock',3,'2024-01-06','N'),('Dad','gansey',5,'2023-10-15','N'),('Kim','mitten',1,'2024-02-11','Y'),('Lotte','cardigan',2,'2024-02-20','Y');
