-- Schema from GreatSQL (BSD 3-Clause); the rows are synthetic.
PRAGMA application_id = 1196642636;

CREATE TABLE courses (
  id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO courses VALUES
  (1, 'Pinecrest Links'),
  (2, 'Heron Bay'),
  (3, 'Stonebridge'),
  (4, 'Eagle Ridge'),
  (5, 'Silver Dunes'),
  (6, 'Kingsmoor Park'),
  (7, 'Foxglove Meadows'),
  (8, 'Westcliff Links');

CREATE TABLE holes (
  id INTEGER PRIMARY KEY,
  label TEXT,
  details TEXT,
  course_id INTEGER REFERENCES courses (id)
);
INSERT INTO holes VALUES
  (1, 'Lighthouse', 'Par 4, 401 yards, water short of the green', 1),
  (2, 'Long Carry', 'Par 5, 564 yards, narrow fairway', 1),
  (3, 'Heather Bank', 'Par 3, 155 yards, raised green', 1),
  (4, 'The Quarry', 'Par 4, 453 yards, water on the left', 1),
  (5, 'Gorse Corner', 'Par 4, 349 yards, narrow fairway', 1),
  (6, 'Old Wall', 'Par 3, 214 yards, water on the left', 1),
  (7, 'Saddle', 'Par 5, 521 yards, water on the left', 1),
  (8, 'Far Pines', 'Par 4, 393 yards, raised green', 1),
  (9, 'Homeward', 'Par 5, 585 yards, raised green', 1),
  (10, 'Reed Bed', 'Par 3, 157 yards, deep bunkers', 2),
  (11, 'The Island', 'Par 4, 357 yards, raised green', 2),
  (12, 'Ferry Crossing', 'Par 4, 398 yards, water short of the green', 2),
  (13, 'Driftwood', 'Par 3, 165 yards, water short of the green', 2),
  (14, 'Salt Marsh', 'Par 5, 580 yards, dogleg right', 2),
  (15, 'Boathouse', 'Par 4, 355 yards, dogleg right', 2),
  (16, 'Millrace', 'Par 5, 532 yards, narrow fairway', 3),
  (17, 'The Arch', 'Par 3, 170 yards, water short of the green', 3),
  (18, 'Orchard', 'Par 4, 374 yards, narrow fairway', 3),
  (19, 'Chapel', 'Par 4, 372 yards, dogleg left', 3),
  (20, 'Packhorse', 'Par 3, 168 yards, deep bunkers', 3),
  (21, 'High Tee', 'Par 5, 551 yards, deep bunkers', 4),
  (22, 'The Eyrie', 'Par 4, 363 yards, deep bunkers', 4),
  (23, 'Switchback', 'Par 5, 525 yards, deep bunkers', 4),
  (24, 'Lookout', 'Par 3, 171 yards, water short of the green', 4),
  (25, 'Sandpiper', 'Par 4, 364 yards, narrow fairway', 5),
  (26, 'Marram', 'Par 4, 348 yards, raised green', 5),
  (27, 'Shipwreck', 'Par 3, 167 yards, deep bunkers', 5),
  (28, 'Deer Leap', 'Par 5, 559 yards, water short of the green', 6),
  (29, 'Gatehouse', NULL, 6),
  (30, 'Beehive', NULL, 7);

CREATE TABLE rounds (
  id INTEGER PRIMARY KEY,
  label TEXT,
  description TEXT
);
INSERT INTO rounds VALUES
  (1, 'Qualifier', 'Open to amateurs and professionals'),
  (2, 'Opening Round', 'First day of the championship'),
  (3, 'Second Round', 'Last day before the cut'),
  (4, 'Third Round', 'First day after the cut'),
  (5, 'Final Round', 'Last day of the championship'),
  (6, 'Playoff', 'Sudden death between the leaders'),
  (7, 'Charity Day', 'Amateurs paired with professionals'),
  (8, 'Practice', NULL);

CREATE TABLE channels (
  id INTEGER PRIMARY KEY,
  name TEXT,
  description TEXT
);
INSERT INTO channels VALUES
  (1, 'Fairway TV', 'Live golf all day'),
  (2, 'Sports One', 'National sports network'),
  (3, 'GreenCast', 'Live streaming of featured groups'),
  (4, 'Tee Time Radio', 'Live radio commentary'),
  (5, 'Links Plus', 'Subscription streaming service'),
  (6, 'Metro News', 'Evening highlights'),
  (7, 'World Sport', 'International highlights'),
  (8, 'Clubhouse TV', NULL);

CREATE TABLE competitors (
  id INTEGER PRIMARY KEY,
  name TEXT,
  address TEXT
);
INSERT INTO competitors VALUES
  (1, 'Chloe Fraser', '366 Cedar Lane, Dallas'),
  (2, 'Samuel Holt', '114 Birch Street, Dallas'),
  (3, 'Sofia Dubois', '177 Willow Court, Phoenix'),
  (4, 'Ivan Chen', '107 Mill Street, Phoenix'),
  (5, 'Alice Brennan', '309 Birch Street, Phoenix'),
  (6, 'Thomas Marsh', NULL),
  (7, 'Olivia Tanaka', '422 Elm Street, San Diego'),
  (8, 'Ravi Petrov', '350 Union Street, Orlando'),
  (9, 'Henry Nguyen', '320 Willow Court, Phoenix'),
  (10, 'Priya Keller', '107 Mill Street, San Diego'),
  (11, 'Adam Kim', '283 Birch Street, Phoenix'),
  (12, 'Grace Foster', '211 Mill Street, San Diego'),
  (13, 'Elena Bennett', NULL),
  (14, 'Hannah Moreno', '342 Orchard Way, Orlando'),
  (15, 'Carlos Romero', '330 Lakeview Drive, Phoenix'),
  (16, 'Ethan Hughes', '337 Union Street, San Diego');

CREATE TABLE coverages (
  channel_id INTEGER REFERENCES channels (id),
  hole_id INTEGER REFERENCES holes (id),
  competitor_id INTEGER REFERENCES competitors (id),
  PRIMARY KEY (channel_id, hole_id, competitor_id)
);
INSERT INTO coverages VALUES
  (1, 1, 3),
  (1, 1, 4),
  (1, 2, 3),
  (1, 3, 4),
  (1, 10, 5),
  (1, 11, 1),
  (1, 11, 3),
  (1, 11, 5),
  (1, 21, 4),
  (1, 23, 1),
  (1, 23, 2),
  (1, 25, 13),
  (1, 26, 8),
  (2, 1, 3),
  (2, 3, 2),
  (2, 3, 3),
  (2, 3, 4),
  (2, 3, 5),
  (2, 3, 7),
  (2, 21, 1),
  (2, 23, 2),
  (3, 2, 2),
  (3, 3, 2),
  (3, 11, 3),
  (3, 11, 5),
  (3, 21, 1),
  (3, 25, 1),
  (4, 1, 3),
  (4, 3, 1),
  (4, 3, 4),
  (4, 10, 1),
  (5, 11, 1),
  (5, 25, 13),
  (6, 2, 2),
  (6, 11, 5);

CREATE TABLE competitors_scores (
  score INTEGER,
  round_id INTEGER REFERENCES rounds (id),
  hole_id INTEGER REFERENCES holes (id),
  competitor_id INTEGER REFERENCES competitors (id),
  PRIMARY KEY (round_id, hole_id, competitor_id)
);
INSERT INTO competitors_scores VALUES
  (6, 1, 16, 5),
  (5, 1, 16, 7),
  (5, 1, 16, 9),
  (5, 1, 16, 10),
  (9, 1, 16, 11),
  (3, 1, 17, 5),
  (2, 1, 17, 7),
  (3, 1, 17, 9),
  (4, 1, 17, 10),
  (4, 1, 17, 11),
  (4, 2, 1, 1),
  (4, 2, 1, 2),
  (3, 2, 1, 3),
  (4, 2, 1, 4),
  (5, 2, 1, 5),
  (4, 2, 1, 7),
  (3, 2, 3, 1),
  (4, 2, 3, 2),
  (3, 2, 3, 3),
  (3, 2, 3, 4),
  (2, 2, 3, 5),
  (3, 2, 3, 7),
  (3, 3, 10, 1),
  (3, 3, 10, 2),
  (1, 3, 10, 3),
  (2, 3, 10, 4),
  (3, 3, 10, 5),
  (5, 3, 11, 1),
  (4, 3, 11, 2),
  (4, 3, 11, 3),
  (4, 3, 11, 4),
  (4, 3, 11, 5),
  (4, 4, 21, 1),
  (4, 4, 21, 2),
  (6, 4, 21, 3),
  (5, 4, 21, 4),
  (6, 4, 23, 1),
  (5, 4, 23, 2),
  (4, 4, 23, 3),
  (6, 4, 23, 4),
  (6, 5, 2, 1),
  (5, 5, 2, 2),
  (6, 5, 2, 3),
  (4, 5, 3, 1),
  (3, 5, 3, 2),
  (3, 5, 3, 3),
  (2, 6, 3, 1),
  (3, 6, 3, 2),
  (4, 7, 25, 1),
  (5, 7, 25, 8),
  (4, 7, 25, 13),
  (3, 7, 25, 14),
  (3, 7, 26, 1),
  (4, 7, 26, 8),
  (4, 7, 26, 13),
  (6, 7, 26, 14);
