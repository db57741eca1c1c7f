CREATE TABLE Dynasty (DynastyId INTEGER PRIMARY KEY, Name TEXT, Realm TEXT, Seat TEXT, Emblem TEXT);
CREATE TABLE Monarch (MonarchId INTEGER PRIMARY KEY, Name TEXT, Epithet TEXT, Sex TEXT, Born INTEGER, Crowned INTEGER, ReignYears INTEGER, CauseOfDeath TEXT, DynastyId INTEGER REFERENCES Dynasty(DynastyId));
CREATE TABLE Consort (ConsortId INTEGER PRIMARY KEY, Name TEXT, Homeland TEXT, YearMarried INTEGER, Children INTEGER, MonarchId INTEGER REFERENCES Monarch(MonarchId));
CREATE TABLE Castle (CastleId INTEGER PRIMARY KEY, Name TEXT, Completed INTEGER, Towers INTEGER, State TEXT, BuiltBy INTEGER REFERENCES Monarch(MonarchId));
INSERT INTO Dynasty VALUES (1,'Valmont','Aurelia','Belcaster','lion'),(2,'Ostrand','Norvik','Skarholm','raven'),(3,'Carrow','Aurelia','Dunmere','rose');
INSERT INTO Monarch VALUES (1,'Edric II','the Bold','M',1201,1224,31,'battle',1),(2,'Sigrid','the Wise','F',1340,1362,44,'illness',2),(3,'Osmund','the Young','M',1470,1481,2,'poison',3);
INSERT INTO Consort VALUES (1,'Isabeau','Burgundy',1226,6,1),(2,'Leonor','Castile',1244,1,1),(3,'Magnus','Gotland',1365,3,2);
INSERT INTO Castle VALUES (1,'Highgarth',1240,9,'ruined',1),(2,'Ravensborg',1388,4,'intact',2),(3,'Stonemarch',1251,6,'intact',1);
