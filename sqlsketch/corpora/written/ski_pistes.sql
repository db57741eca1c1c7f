CREATE TABLE pistes (piste TEXT, mountain TEXT, colour TEXT, length_m INTEGER, top_m INTEGER, bottom_m INTEGER, snow_cm INTEGER, groomed TEXT);
INSERT INTO pistes VALUES ('Marmot','Grand Pic','blue',3200,2300,1800,85,'yes'),('The Wall','Grand Pic','black',900,2800,2350,140,'no'),('Bunny Hop','Mont Doux','green',400,1450,1410,30,'yes');
