CREATE TABLE pc (char_name TEXT PRIMARY KEY, played_by TEXT, ancestry TEXT, cls TEXT, lvl INTEGER, str INTEGER, dex INTEGER, gp INTEGER);
CREATE TABLE quest (q_id INTEGER PRIMARY KEY, q_title TEXT, q_giver TEXT, locale TEXT, xp_reward INTEGER, gp_reward INTEGER, q_state TEXT);
CREATE TABLE pc_quest (char_name TEXT REFERENCES pc(char_name), q_id INTEGER REFERENCES quest(q_id), dmg_dealt INTEGER, dmg_taken INTEGER, PRIMARY KEY (char_name,q_id));
CREATE TABLE loot (item_name TEXT PRIMARY KEY, item_kind TEXT, lbs REAL, worth_gp INTEGER, cursed INTEGER, held_by TEXT REFERENCES pc(char_name));
INSERT INTO pc VALUES ('Thorgar','Mike','dwarf','fighter',7,18,10,340),('Sylwen','Anjali','elf','wizard',6,8,15,1200),('Pip','Mike','halfling','rogue',4,9,19,75);
INSERT INTO quest VALUES (1,'Rats in the Cellar','Innkeeper','Brindle',100,20,'done'),(2,'The Sunken Tomb','Duchess','Mirefen',2500,900,'open'),(3,'Tomb of Kings','Duchess','High Pass',4000,1500,'failed');
INSERT INTO pc_quest VALUES ('Thorgar',1,44,6),('Sylwen',2,130,38),('Thorgar',2,96,85);
INSERT INTO loot VALUES ('Flame Axe','weapon',7,2000,0,'Thorgar'),('Ring of Whispers','ring',0.1,800,1,'Sylwen'),('Healing Draught','potion',0.5,50,0,'Sylwen');
