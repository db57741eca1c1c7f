CREATE TABLE addr (id INTEGER PRIMARY KEY, place TEXT, stairs INTEGER, lift TEXT);
CREATE TABLE job (pickup INTEGER REFERENCES addr(id), dropoff INTEGER REFERENCES addr(id), kind TEXT, fee REAL, day DATE);
INSERT INTO addr VALUES (1,'Showroom',0,'N'),(2,'Vicarage',14,'N'),(3,'Crown Court Flats',62,'Y'),(4,'Scout Hut',3,'N');
INSERT INTO job VALUES (1,2,'upright',180,'2024-02-12'),(1,3,'grand',620,'2024-05-07'),(2,4,'harmonium',90,'2023-10-24'),(3,1,'upright',260,'2024-05-21');
