CREATE TABLE food (item TEXT, packs INTEGER, g INTEGER, kcal INTEGER, pulk TEXT);
INSERT INTO food VALUES ('pemmican',40,250,1400,'red'),('flapjack',90,80,380,'blue'),('cocoa',60,30,120,'red'),('ghee',12,500,4400,'yellow');
