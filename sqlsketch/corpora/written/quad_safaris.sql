CREATE TABLE Trail (trail_id INTEGER PRIMARY KEY, name TEXT, grade TEXT, km REAL, price REAL);
CREATE TABLE Quad (quad_id INTEGER PRIMARY KEY, plate TEXT, colour TEXT, cc INTEGER, year_bought INTEGER);
CREATE TABLE Rider (rider_id INTEGER PRIMARY KEY, name TEXT, age INTEGER, country TEXT);
CREATE TABLE Ride (ride_id INTEGER PRIMARY KEY, trail_id INTEGER REFERENCES Trail(trail_id), quad_id INTEGER REFERENCES Quad(quad_id), rider_id INTEGER REFERENCES Rider(rider_id), ride_date DATE, fuel_litres REAL);
INSERT INTO Trail VALUES (1,'Dune Loop','easy',12,45),(2,'Wadi Run','hard',38,110),(3,'Sunset Ridge','medium',21,70);
INSERT INTO Quad VALUES (1,'Q11','red',250,2018),(2,'Q12','black',700,2023),(3,'Q13','yellow',450,2021);
INSERT INTO Rider VALUES (1,'Jens Holm',42,'Denmark'),(2,'Cleo Papas',25,'Cyprus'),(3,'Rita Sa',31,'Portugal');
INSERT INTO Ride VALUES (1,1,1,1,'2024-03-03',2.1),(2,2,2,1,'2024-03-05',7.4),(3,3,1,2,'2023-11-11',3.3);
