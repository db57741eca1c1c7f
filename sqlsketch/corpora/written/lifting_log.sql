CREATE TABLE lifts (date DATE, lifter TEXT, exercise TEXT, kg REAL, reps INTEGER, sets INTEGER, failed TEXT);
INSERT INTO lifts VALUES ('2024-02-05','Gus','squat',120,5,3,'no'),('2024-02-07','Lena','deadlift',140,1,1,'no'),('2023-11-20','Gus','bench press',95,2,1,'yes');
