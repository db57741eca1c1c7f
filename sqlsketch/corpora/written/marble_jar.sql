CREATE TABLE marbles (owner TEXT, kind TEXT, mm INTEGER, n INTEGER);
INSERT INTO marbles VALUES ('Otto','oxblood',16,7),('Priya','steelie',12,20),('Otto','bumblebee',25,2),('Jun','steelie',19,4);
