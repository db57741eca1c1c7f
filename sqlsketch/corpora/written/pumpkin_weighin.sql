CREATE TABLE entries (grower TEXT, veg TEXT, kg REAL, yr INTEGER, split INTEGER);
INSERT INTO entries VALUES ('Norris','pumpkin',312.5,2023,0),('Aiko','marrow',48.2,2023,0),('Norris','swede',19.4,2024,1),('Dilys','pumpkin',401,2024,0);
