-- A film festival. Every row is invented.

CREATE TABLE person (
  id INTEGER PRIMARY KEY,
  name TEXT,
  nationality TEXT,
  birth_year INTEGER
);
INSERT INTO person VALUES
  (1, 'Agnes Morel', 'French', 1968),
  (2, 'Hiro Tanabe', 'Japanese', 1975),
  (3, 'Lucia Ferrer', 'Spanish', 1984),
  (4, 'Chidi Eze', 'Nigerian', 1990),
  (5, 'Maja Nyberg', 'Swedish', 1979),
  (6, 'Paul Renard', 'French', 1956),
  (7, 'Soo-jin Han', 'Korean', 1987),
  (8, 'Diego Salas', 'Mexican', 1972),
  (9, 'Nora Quinn', 'Irish', 1993),
  (10, 'Arman Daneshvar', 'Iranian', 1963),
  (11, 'Camille Roux', 'French', 1991),
  (12, 'Emi Kuroda', 'Japanese', 1982),
  (13, 'Martin Keogh', 'Irish', 1970),
  (14, 'Ana Beltran', 'Mexican', 1988);

CREATE TABLE section (
  id INTEGER PRIMARY KEY,
  name TEXT,
  parent_section_id INTEGER REFERENCES section (id)
);
INSERT INTO section VALUES
  (1, 'Main Competition', NULL),
  (2, 'Documentary', NULL),
  (3, 'Shorts', NULL),
  (4, 'Midnight', NULL),
  (5, 'First Features', 1),
  (6, 'World Panorama', 1),
  (7, 'Planet Earth', 2),
  (8, 'Student Shorts', 3);

CREATE TABLE film (
  id INTEGER PRIMARY KEY,
  title TEXT,
  section_id INTEGER REFERENCES section (id),
  director_id INTEGER REFERENCES person (id),
  producer_id INTEGER REFERENCES person (id),
  genre TEXT,
  country TEXT,
  language TEXT,
  release_year INTEGER,
  runtime_min INTEGER,
  budget INTEGER,
  world_premiere BOOLEAN,
  audience_rating REAL
);
INSERT INTO film VALUES
  (1, 'The Salt Road', 1, 1, 11, 'drama', 'France', 'French', 2025, 124, 3200000, 1, 8.4),
  (2, 'Paper Lanterns', 1, 2, 12, 'drama', 'Japan', 'Japanese', 2024, 109, 1800000, 0, 8.9),
  (3, 'Low Tide', 5, 9, 13, 'thriller', 'Ireland', 'English', 2025, 96, 650000, 1, 7.2),
  (4, 'Market Day', 5, 4, 4, 'comedy', 'Nigeria', 'English', 2025, 88, 240000, 1, 8.1),
  (5, 'Ice Year', 7, 5, 5, 'documentary', 'Sweden', 'Swedish', 2024, 82, 410000, 0, 7.8),
  (6, 'The Ninth Floor', 4, 7, 12, 'horror', 'South Korea', 'Korean', 2025, 101, 2100000, 0, 6.9),
  (7, 'Dust and Marigolds', 1, 8, 14, 'drama', 'Mexico', 'Spanish', 2025, 138, 2700000, 1, 8.6),
  (8, 'A Small Repair', 3, 3, 3, 'comedy', 'Spain', 'Spanish', 2024, 14, 30000, 0, 7.5),
  (9, 'Night Ferry', 4, 6, 11, 'thriller', 'France', 'French', 2023, 112, 4500000, 0, 6.4),
  (10, 'The Orchard Wall', 6, 10, 10, 'drama', 'Iran', 'Persian', 2024, 117, 520000, 0, 9.1),
  (11, 'Bees of Oaxaca', 7, 8, 14, 'documentary', 'Mexico', 'Spanish', 2023, 76, 150000, 0, 8.0),
  (12, 'Fox Weather', 3, 2, 12, 'animation', 'Japan', 'Japanese', 2025, 11, 95000, 1, 8.7),
  (13, 'Last Orders at Dunmore', 2, 9, 13, 'documentary', 'Ireland', 'English', 2024, 91, 180000, 0, 7.6),
  (14, 'Second Cousins', 6, 1, 6, 'comedy', 'France', 'French', 2024, 99, 2300000, 0, 6.7),
  (15, 'Static', 8, 11, 11, 'horror', 'France', 'French', 2025, 9, 4000, 1, 5.8),
  (16, 'Winter Guests', 1, 5, 13, 'drama', 'Sweden', 'Swedish', 2025, 131, 3900000, 0, 7.9),
  (17, 'The Glass Night', 4, 7, 7, 'thriller', 'South Korea', 'Korean', 2024, 105, 1600000, 0, 7.4),
  (18, 'Harbour Song', 6, 3, 14, 'romance', 'Spain', 'Spanish', 2025, 103, 1200000, 1, 7.0),
  (19, 'Moth', 8, 4, 9, 'animation', 'Nigeria', 'English', 2025, 7, 6500, 1, 7.3),
  (20, 'Eight Rivers', 2, 8, 8, 'documentary', 'Mexico', 'Spanish', 2025, 94, 330000, 0, 8.2);

CREATE TABLE venue (
  id INTEGER PRIMARY KEY,
  name TEXT,
  district TEXT,
  capacity INTEGER,
  wheelchair_access TEXT,
  outdoor TEXT
);
INSERT INTO venue VALUES
  (1, 'Grand Palace', 'Old Town', 820, 'yes', 'no'),
  (2, 'The Lumiere', 'Old Town', 340, 'yes', 'no'),
  (3, 'Dockside Screen', 'Harbour', 500, 'yes', 'yes'),
  (4, 'Studio 4', 'University', 90, 'no', 'no'),
  (5, 'The Roxy', 'Harbour', 260, 'no', 'no'),
  (6, 'Castle Lawn', 'Old Town', 1200, 'yes', 'yes'),
  (7, 'Arts Centre', 'University', 180, 'yes', 'no'),
  (8, 'Bijou', 'Westside', 120, 'no', 'no');

CREATE TABLE screening (
  id INTEGER PRIMARY KEY,
  film_id INTEGER REFERENCES film (id),
  venue_id INTEGER REFERENCES venue (id),
  screening_date DATE,
  start_time TEXT,
  ticket_price REAL,
  tickets_sold INTEGER,
  has_qa TEXT
);
INSERT INTO screening VALUES
  (1, 12, 5, '2025-10-09', '16:30', 14.0, 260, 'yes'),
  (2, 10, 6, '2025-10-09', '19:00', 9.5, 450, 'yes'),
  (3, 13, 1, '2025-10-09', '19:00', 18.0, 510, 'no'),
  (4, 8, 7, '2025-10-09', '21:30', 18.0, 90, 'no'),
  (5, 2, 6, '2025-10-10', '14:00', 9.5, 1069, 'yes'),
  (6, 14, 8, '2025-10-10', '16:30', 18.0, 110, 'no'),
  (7, 17, 3, '2025-10-10', '19:00', 9.5, 468, 'no'),
  (8, 7, 2, '2025-10-11', '11:00', 14.0, 282, 'no'),
  (9, 5, 8, '2025-10-11', '11:00', 18.0, 81, 'yes'),
  (10, 14, 1, '2025-10-11', '16:30', 12.0, 820, 'yes'),
  (11, 3, 2, '2025-10-11', '16:30', 12.0, 170, 'no'),
  (12, 15, 5, '2025-10-11', '19:00', 14.0, 147, 'no'),
  (13, 18, 2, '2025-10-11', '19:00', 8.0, 130, 'no'),
  (14, 10, 3, '2025-10-11', '19:00', 18.0, 500, 'yes'),
  (15, 18, 5, '2025-10-11', '21:30', 8.0, 214, 'no'),
  (16, 3, 8, '2025-10-12', '14:00', 14.0, 51, 'no'),
  (17, 1, 3, '2025-10-12', '19:00', 14.0, 420, 'yes'),
  (18, 12, 1, '2025-10-13', '16:30', 18.0, 727, 'yes'),
  (19, 11, 2, '2025-10-13', '19:00', 12.0, 212, 'no'),
  (20, 1, 1, '2025-10-14', '11:00', 12.0, 455, 'no'),
  (21, 11, 2, '2025-10-14', '11:00', 14.0, 245, 'no'),
  (22, 18, 7, '2025-10-14', '16:30', 12.0, 132, 'no'),
  (23, 2, 6, '2025-10-14', '16:30', 12.0, 1125, 'yes'),
  (24, 1, 8, '2025-10-14', '16:30', 14.0, 120, 'no'),
  (25, 9, 6, '2025-10-14', '21:30', 9.5, 1127, 'yes'),
  (26, 6, 7, '2025-10-15', '14:00', 12.0, 91, 'no'),
  (27, 6, 3, '2025-10-15', '19:00', 9.5, 317, 'no'),
  (28, 2, 2, '2025-10-16', '16:30', 12.0, 140, 'no'),
  (29, 4, 6, '2025-10-16', '19:00', 9.5, 793, 'no'),
  (30, 16, 8, '2025-10-17', '11:00', 14.0, 73, 'no'),
  (31, 18, 1, '2025-10-17', '16:30', 8.0, 355, 'no'),
  (32, 14, 4, '2025-10-17', '16:30', 8.0, 44, 'yes'),
  (33, 2, 6, '2025-10-18', '11:00', 12.0, 934, 'no'),
  (34, 10, 3, '2025-10-18', '11:00', 9.5, 487, 'no'),
  (35, 14, 8, '2025-10-18', '16:30', 12.0, 62, 'no'),
  (36, 18, 1, '2025-10-18', '19:00', 9.5, 820, 'no'),
  (37, 10, 5, '2025-10-18', '19:00', 14.0, 194, 'yes'),
  (38, 15, 3, '2025-10-18', '19:00', 12.0, 466, 'no'),
  (39, 18, 2, '2025-10-18', '21:30', 8.0, 305, 'no'),
  (40, 5, 6, '2025-10-18', '21:30', 12.0, 751, 'yes');

CREATE TABLE award (
  id INTEGER PRIMARY KEY,
  name TEXT,
  film_id INTEGER REFERENCES film (id),
  prize_money INTEGER
);
INSERT INTO award VALUES
  (1, 'Golden Heron', 7, 25000),
  (2, 'Jury Prize', 2, 12000),
  (3, 'Best Director', 7, 7500),
  (4, 'Best Screenplay', 1, 5000),
  (5, 'Audience Award', 10, 4000),
  (6, 'Best Debut', 4, 8000),
  (7, 'Best Documentary', 5, 10000),
  (8, 'Best Short', 12, 3000),
  (9, 'Best Cinematography', 16, 2500);
