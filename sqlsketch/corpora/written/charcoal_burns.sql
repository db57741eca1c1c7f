CREATE TABLE burns (lit DATE, wood TEXT, hrs INTEGER, sacks INTEGER, per_sack REAL);
INSERT INTO burns VALUES ('2024-04-08','hazel',16,42,8),('2024-05-13','oak',22,55,9.5),('2023-07-03','hazel',14,38,7),('2024-05-27','hornbeam',26,61,11);
