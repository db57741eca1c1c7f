CREATE TABLE Station (Stn_Id INTEGER PRIMARY KEY, Stn_Name TEXT, Climate TEXT, Agency TEXT, Staffed INTEGER, First_Year INTEGER, Balloons_Left INTEGER, Relay_Stn_Id INTEGER REFERENCES Station(Stn_Id));
CREATE TABLE Sonde (Sonde_Id INTEGER PRIMARY KEY, Sonde_Model TEXT, Maker TEXT, Ozone_Sensor TEXT, Mass_G INTEGER, Unit_Cost REAL);
CREATE TABLE Ascent (Asc_Id INTEGER PRIMARY KEY, Stn_Id INTEGER REFERENCES Station(Stn_Id), Sonde_Id INTEGER REFERENCES Sonde(Sonde_Id), Gas TEXT, Released DATE, Burst_M REAL, Minutes REAL, Ground_Temp REAL, Top_Temp REAL, Recovered_By TEXT);
INSERT INTO Station VALUES (1,'Bear Point','polar','Nordmet',1,1957,210,NULL),(2,'Skarv','polar','Nordmet',0,2020,0,1),(3,'Palm Atoll','tropical','Pacmet',0,1984,35,2);
INSERT INTO Sonde VALUES (1,'V4','Aeris','N',80,160),(2,'OZ2','Aeris','Y',620,900),(3,'Lark','Stratos','N',45,120);
INSERT INTO Ascent VALUES (1,1,2,'helium','2024-03-01',33400,108,-18,-71,NULL),(2,2,1,'hydrogen','2023-07-14',27100,84,6,-48,'fisherman'),(3,3,3,'hydrogen','2024-08-09',15200,55,29,-76,NULL);
