-- Schema from GreatSQL (BSD 3-Clause); the rows are synthetic.
PRAGMA application_id = 1196642636;

CREATE TABLE roles (
  code TEXT PRIMARY KEY,
  name TEXT,
  description TEXT
);
INSERT INTO roles VALUES
  ('ENG', 'Engineer', 'Designs and builds products'),
  ('MGR', 'Manager', 'Leads a team and plans its budget'),
  ('ANL', 'Analyst', 'Turns data into reports'),
  ('DSG', 'Designer', 'Shapes how products look and work'),
  ('ACC', 'Accountant', 'Keeps the books and checks the budget'),
  ('RES', 'Researcher', 'Runs studies and publishes results'),
  ('DIR', 'Director', 'Sets the strategy'),
  ('VOL', 'Volunteer', 'Helps at events without pay'),
  ('INT', 'Intern', NULL);

CREATE TABLE organisations (
  id INTEGER PRIMARY KEY,
  name TEXT,
  details TEXT,
  location TEXT
);
INSERT INTO organisations VALUES
  (1, 'Brightwave Labs', 'Software for clinics', 'Boston'),
  (2, 'Greenfield Trust', 'Conservation charity', 'Portland'),
  (3, 'Atlas Freight', 'Road and rail logistics', 'Chicago'),
  (4, 'Lakeside University', 'Public research university', 'Chicago'),
  (5, 'Pixel Forge', 'Game software studio', 'Seattle'),
  (6, 'Summit Bank', 'Regional savings bank', 'Denver'),
  (7, 'Open Shelf', 'Literacy charity', 'Boston'),
  (8, 'Helios Energy', 'Solar panel maker', 'Austin'),
  (9, 'Redwood Press', NULL, 'Seattle'),
  (10, 'Beacon Robotics', 'Warehouse robot maker', 'Boston');

CREATE TABLE persons (
  id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  gender TEXT,
  date_of_birth DATE,
  role_code TEXT REFERENCES roles (code),
  organisation_id INTEGER REFERENCES organisations (id)
);
INSERT INTO persons VALUES
  (1, 'Olivia', 'Hughes', 'female', '1984-11-05', 'ACC', 3),
  (2, 'Sarah', 'Keller', 'female', '1969-07-25', 'RES', 4),
  (3, 'Yuki', 'Brennan', 'female', '1988-10-25', 'DSG', 9),
  (4, 'Chloe', 'Foster', 'female', '1970-10-22', 'DSG', 1),
  (5, 'Victor', 'Petrov', 'male', '1970-10-12', 'DSG', NULL),
  (6, 'Julia', 'Rossi', 'female', '1979-07-12', 'VOL', 2),
  (7, 'Ivan', 'Patel', 'male', '1976-09-28', 'VOL', 7),
  (8, 'David', 'Bennett', 'male', '2001-07-09', 'ENG', 8),
  (9, 'Noah', 'Fischer', 'male', '1970-10-26', 'RES', 4),
  (10, 'Samuel', 'Walsh', 'male', '1995-03-02', 'DSG', 5),
  (11, 'Omar', 'Larsen', 'male', NULL, 'MGR', 1),
  (12, 'Priya', 'Tanaka', 'female', '1983-03-18', 'ENG', 1),
  (13, 'Zoe', 'Murphy', 'female', '1980-04-12', 'MGR', 8),
  (14, 'Mei', 'Moreno', 'female', '1980-03-19', 'ANL', 1),
  (15, 'Laura', 'Carter', 'female', '1983-01-10', 'RES', 4),
  (16, 'Ravi', 'Fraser', 'male', '1995-09-04', 'ENG', 5),
  (17, 'Ethan', 'Costa', 'male', '1969-12-15', 'ENG', 5),
  (18, 'Alice', 'Dubois', 'female', '1979-10-05', 'RES', 2),
  (19, 'Peter', 'Barker', 'male', '2001-06-25', 'ENG', 8),
  (20, 'Adam', 'Haddad', 'male', '2000-02-23', 'ENG', 3),
  (21, 'Nadia', 'Foster', 'female', '1998-12-07', 'DSG', 5),
  (22, 'Kenji', 'Sullivan', 'male', '1978-03-13', 'MGR', 2),
  (23, 'Felix', 'Okafor', 'male', '1980-05-12', 'ANL', 6),
  (24, 'Amara', 'Kowalski', 'female', '1977-05-04', 'MGR', 6),
  (25, 'Marco', 'Holt', 'male', '1958-01-31', 'DIR', 1),
  (26, 'Elena', 'Fischer', 'female', '2000-05-14', 'VOL', 2),
  (27, 'Carlos', 'Kim', 'male', '2001-11-23', 'ENG', 1),
  (28, 'George', 'Novak', 'male', '1994-09-18', 'ANL', 3),
  (29, 'Thomas', 'Ortiz', 'male', NULL, 'DIR', 4),
  (30, 'Tessa', 'Silva', 'female', '1996-06-09', 'ACC', 4),
  (31, 'Ingrid', 'Reyes', 'female', '1970-12-06', 'ACC', 6),
  (32, 'Sofia', 'Mensah', 'female', '1958-07-18', 'DIR', 7),
  (33, 'Rosa', 'Marsh', 'female', '1974-06-28', 'MGR', 3),
  (34, 'Grace', 'Foster', 'female', '1972-10-23', 'VOL', NULL),
  (35, 'Henry', 'Jensen', 'male', '1989-04-25', 'ENG', 1),
  (36, 'Daniel', 'Sharma', 'male', '2000-02-05', 'ANL', 4),
  (37, 'Hannah', 'Nguyen', 'female', '1984-11-21', 'MGR', 5),
  (38, 'Lucas', 'Weber', 'male', '2002-10-28', 'ENG', 1);
