CREATE TABLE jobs (client TEXT, blade TEXT, qty INTEGER, price REAL, paid INTEGER);
INSERT INTO jobs VALUES ('Marco','cleaver',3,7.5,1),('Hild','scythe',1,14,0),('Marco','chisel',6,4,0),('Sunita','adze',2,9,1);
