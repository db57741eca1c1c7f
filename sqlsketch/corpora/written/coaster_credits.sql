CREATE TABLE Coasters (Ride TEXT, Park TEXT, Type TEXT, "Height (ft)" INTEGER, "Top Speed (mph)" INTEGER, Loops INTEGER, Opened INTEGER, "Times Ridden" INTEGER);
INSERT INTO Coasters VALUES ('Viper','Thrill Bay','steel',188,70,7,1990,4),('Old Rattler','Pine Gardens','wooden',85,51,0,1932,12),('Skyfall','Thrill Bay','hybrid',205,74,3,2018,0);
