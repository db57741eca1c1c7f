CREATE TABLE CardSet (SetCode TEXT PRIMARY KEY, SetName TEXT, ReleaseDt DATE, CardCount INTEGER);
CREATE TABLE Card (CardName TEXT PRIMARY KEY, SetCode TEXT REFERENCES CardSet(SetCode), CardType TEXT, Rar TEXT, ManaCost INTEGER, Atk INTEGER, Def INTEGER, MktPrice REAL, Illus TEXT);
CREATE TABLE Deck (DeckNo INTEGER PRIMARY KEY, DeckName TEXT, BuiltBy TEXT, Fmt TEXT, W INTEGER, L INTEGER);
CREATE TABLE DeckCard (DeckNo INTEGER REFERENCES Deck(DeckNo), CardName TEXT REFERENCES Card(CardName), Qty INTEGER, PRIMARY KEY (DeckNo,CardName));
INSERT INTO CardSet VALUES ('EMB','Embers','2021-03-05',240),('TID','High Tide','2023-09-15',180),('GLM','Gloom','2024-10-25',205);
INSERT INTO Card VALUES ('Ash Drake','EMB','creature','rare',5,6,4,14.5,'Mara Voss'),('Riptide','TID','spell','common',2,0,0,0.2,'Ian Cho'),('Bog Knight','GLM','creature','mythic',3,3,5,38,'Mara Voss');
INSERT INTO Deck VALUES (1,'Red Rush','Theo','standard',34,20),(2,'Deep Control','Priya','legacy',18,22),(3,'Swamp Thing','Theo','legacy',9,3);
INSERT INTO DeckCard VALUES (1,'Ash Drake',4),(2,'Riptide',3),(3,'Bog Knight',2),(3,'Riptide',4);
