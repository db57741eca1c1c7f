CREATE TABLE Religious_Order (Order_ID INTEGER PRIMARY KEY, Order_Name TEXT, Founder TEXT, Habit_Colour TEXT, Year_Founded INTEGER);
CREATE TABLE Abbey (Abbey_ID INTEGER PRIMARY KEY, Abbey_Name TEXT, Shire TEXT, Year_Founded INTEGER, Year_Dissolved INTEGER, Num_Monks INTEGER, Income_Pounds REAL, Order_ID INTEGER REFERENCES Religious_Order(Order_ID));
CREATE TABLE Abbot (Abbot_ID INTEGER PRIMARY KEY, Abbot_Name TEXT, Birthplace TEXT, Elected INTEGER, Years_In_Office INTEGER, Abbey_ID INTEGER REFERENCES Abbey(Abbey_ID));
CREATE TABLE Relic (Relic_ID INTEGER PRIMARY KEY, Description TEXT, Saint TEXT, Survives INTEGER, Abbey_ID INTEGER REFERENCES Abbey(Abbey_ID));
INSERT INTO Religious_Order VALUES (1,'Benedictine','Benedict','black',529),(2,'Cistercian','Robert','white',1098),(3,'Carthusian','Bruno','white',1084);
INSERT INTO Abbey VALUES (1,'Wendale','Yorkshire',1132,1539,60,980,2),(2,'Aldminster','Somerset',940,1538,48,2100,1),(3,'Mountjoy','Yorkshire',1398,NULL,16,320,3);
INSERT INTO Abbot VALUES (1,'Hugh the Elder','Rouen',1170,24,1),(2,'Wulfric','Wells',1002,31,2),(3,'Simon Gray','Ripon',1490,7,1);
INSERT INTO Relic VALUES (1,'finger bone','Oswald',1,1),(2,'girdle','Margaret',0,2),(3,'skull','Oswald',0,2);
