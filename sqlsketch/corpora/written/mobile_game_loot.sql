CREATE TABLE server (serverId INTEGER PRIMARY KEY, serverName TEXT, region TEXT, maxPlayers INTEGER);
CREATE TABLE hero (heroId INTEGER PRIMARY KEY, serverId INTEGER REFERENCES server(serverId), nickname TEXT, heroClass TEXT, level INTEGER, gold INTEGER);
CREATE TABLE item (itemId INTEGER PRIMARY KEY, itemName TEXT, rarity TEXT, slot TEXT, power INTEGER);
CREATE TABLE inventory (heroId INTEGER REFERENCES hero(heroId), itemId INTEGER REFERENCES item(itemId), copies INTEGER, foundOn DATE);
INSERT INTO server VALUES (1,'Ember','Europe',5000),(2,'Tide','Asia',12000),(3,'Gale','Europe',3000);
INSERT INTO hero VALUES (1,1,'Zork','mage',42,900),(2,2,'Mimi','rogue',60,15000),(3,1,'Brak','knight',17,120);
INSERT INTO item VALUES (1,'Sun Blade','legendary','weapon',95),(2,'Iron Cap','common','helmet',10),(3,'Mist Cloak','epic','armour',60);
INSERT INTO inventory VALUES (2,1,1,'2024-05-05'),(1,2,3,'2024-01-01'),(2,3,2,'2023-08-19');
