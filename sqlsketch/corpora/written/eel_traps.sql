CREATE TABLE lifts (day DATE, dyke TEXT, bait TEXT, eels INTEGER, kg REAL);
INSERT INTO lifts VALUES ('2024-05-14','Forty Foot','worm',11,4.2),('2024-06-03','Cuckoo Drain','roach',3,2.9),('2023-09-21','Forty Foot','mussel',0,0),('2024-06-18','Black Sluice','worm',17,6.5);
