CREATE TABLE series (SeriesId INTEGER PRIMARY KEY, Series TEXT, SeriesTitle TEXT, Scale INTEGER, SheetTotal INTEGER);
CREATE TABLE sheet (SheetId INTEGER PRIMARY KEY, SeriesId INTEGER REFERENCES series(SeriesId), Sheet INTEGER, SheetTitle TEXT, Area TEXT, AreaKm2 REAL, Editions INTEGER);
CREATE TABLE surveyor (SurveyorId INTEGER PRIMARY KEY, FullName TEXT, Title TEXT, HomeArea TEXT, YearsServed INTEGER);
CREATE TABLE sheet_edition (EditionId INTEGER PRIMARY KEY, SheetId INTEGER REFERENCES sheet(SheetId), SurveyorId INTEGER REFERENCES surveyor(SurveyorId), Edition TEXT, SurveyYear INTEGER, PrintYear INTEGER, SheetsPrinted INTEGER);
INSERT INTO series VALUES (1,'PF','Pathfinder',25000,403),(2,'TR','Tourer',50000,204),(3,'TP','Town Plans',2500,88);
INSERT INTO sheet VALUES (1,1,17,'Black Fell','Lakes',400,5),(2,2,90,'Two Rivers','Borders',1600,8),(3,1,22,'Long Strand','Coast',380,2);
INSERT INTO surveyor VALUES (1,'Alec Munro','Captain','Borders',22),(2,'Ida Frost','Doctor','Fens',9),(3,'Ralph Eden','Major','Lakes',31);
INSERT INTO sheet_edition VALUES (1,1,1,'provisional',1946,1949,8000),(2,1,2,'revised',1978,1980,25000),(3,2,1,'revised',1958,1958,40000);
