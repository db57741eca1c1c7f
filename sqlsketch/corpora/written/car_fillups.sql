CREATE TABLE fillups (filled_at TEXT, car TEXT, garage TEXT, fuel TEXT, litres REAL, cost REAL, miles INTEGER, full_tank TEXT);
INSERT INTO fillups VALUES ('2024-01-05 08:10:00','Fiesta','Shell','petrol',38,55.1,360,'Y'),('2024-02-11 17:45:00','Transit','Esso','diesel',70,108,480,'Y'),('2023-12-22 12:00:00','Fiesta','Tesco','petrol',20,28,190,'N');
