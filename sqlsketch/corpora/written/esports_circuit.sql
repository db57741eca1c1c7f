CREATE TABLE org (org_tag TEXT PRIMARY KEY, org_full TEXT, rgn TEXT, main_sponsor TEXT, fan_count INTEGER);
CREATE TABLE pro (ign TEXT PRIMARY KEY, irl_name TEXT, org_tag TEXT REFERENCES org(org_tag), pos TEXT, age INTEGER, contract_end DATE);
CREATE TABLE hero (hero_name TEXT PRIMARY KEY, hero_class TEXT, base_hp INTEGER, move_spd INTEGER);
CREATE TABLE pro_hero_game (ign TEXT REFERENCES pro(ign), hero_name TEXT REFERENCES hero(hero_name), map_name TEXT, k INTEGER, d INTEGER, a INTEGER, gold INTEGER, result TEXT);
INSERT INTO org VALUES ('NVA','Nova Esports','Korea','Pixelade',2100000),('FRG','Frost Giants','Europe','Keytron',640000),('JAG','Jaguar Five','Brazil','Pixelade',980000);
INSERT INTO pro VALUES ('Blink','Min-ho Kang','NVA','mid',20,'2025-11-30'),('Yeti','Aron Eide','FRG','support',26,'2024-12-31'),('Samba','Davi Luz','JAG','jungle',18,'2026-06-30');
INSERT INTO hero VALUES ('Vex','mage',520,330),('Bulwark','tank',780,310),('Shade','assassin',560,355);
INSERT INTO pro_hero_game VALUES ('Blink','Vex','Rift',11,2,7,15400,'win'),('Yeti','Bulwark','Rift',0,6,14,7100,'loss'),('Blink','Shade','Abyss',8,5,3,12900,'loss');
