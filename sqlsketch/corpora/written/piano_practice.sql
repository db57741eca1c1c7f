CREATE TABLE practice_log ("Date" DATE, "Student Name" TEXT, "Piece" TEXT, "Composer" TEXT, "Time (min)" INTEGER, "Tempo" INTEGER, "Target Tempo" INTEGER, "From Memory" TEXT);
INSERT INTO practice_log VALUES ('2024-09-02','Mia','Nocturne','Chopin',40,56,66,'no'),('2024-09-03','Caleb','Minuet','Bach',15,120,116,'yes'),('2024-06-21','Mia','Arabesque','Debussy',55,90,108,'no');
