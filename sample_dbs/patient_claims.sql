-- Schema from GreatSQL (BSD 3-Clause); the rows are synthetic.
PRAGMA application_id = 1196642636;

CREATE TABLE patients (
  id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  date_of_birth DATE,
  gender TEXT,
  phone TEXT,
  email TEXT,
  address TEXT
);
INSERT INTO patients VALUES
  (1, 'Chloe', 'Fischer', '1948-04-04', 'female', '415-555-0111', 'chloe.fischer@example.com', '406 Mill Street, Chicago'),
  (2, 'Nadia', 'Jensen', '1997-05-03', 'female', '312-555-0112', 'nadia.jensen@example.com', '185 Mill Street, Denver'),
  (3, 'Yuki', 'Lindqvist', '1976-05-27', 'female', '202-555-0113', NULL, '219 Hillcrest Road, Seattle'),
  (4, 'Daniel', 'Rossi', '1959-06-30', 'male', '312-555-0114', 'daniel.rossi@example.com', '137 Station Road, Boston'),
  (5, 'Omar', 'Webb', '1975-01-12', 'male', '303-555-0115', 'omar.webb@example.com', '238 Orchard Way, Chicago'),
  (6, 'Peter', 'Bennett', '1972-04-07', 'male', NULL, 'peter.bennett@example.com', '300 Harbor Road, Denver'),
  (7, 'Sarah', 'Costa', '1981-05-26', 'female', '617-555-0117', 'sarah.costa@example.com', '382 Lakeview Drive, Seattle'),
  (8, 'Priya', 'Dubois', '1982-07-21', 'female', '415-555-0118', 'priya.dubois@example.com', '355 Orchard Way, Boston'),
  (9, 'Lucas', 'Holt', '1952-04-23', 'male', '312-555-0119', 'lucas.holt@example.com', '239 Lakeview Drive, Chicago'),
  (10, 'Fatima', 'Keller', '1964-12-30', 'female', '312-555-0120', 'fatima.keller@example.com', '389 Union Street, Denver'),
  (11, 'Samuel', 'Kim', '2005-11-23', 'male', '303-555-0121', 'samuel.kim@example.com', '129 Union Street, Seattle'),
  (12, 'Grace', 'Okafor', '1955-06-10', 'female', '303-555-0122', 'grace.okafor@example.com', '170 Harbor Road, Boston'),
  (13, 'Adam', 'Reyes', '2006-05-19', 'male', '202-555-0123', 'adam.reyes@example.com', '87 Park Avenue, Chicago'),
  (14, 'Victor', 'Tanaka', '1975-06-22', 'male', '303-555-0124', NULL, '78 Maple Avenue, Denver'),
  (15, 'Kenji', 'Kowalski', '1980-01-08', 'male', '312-555-0125', 'kenji.kowalski@example.com', '103 Union Street, Seattle'),
  (16, 'Julia', 'Moreno', '1966-03-12', 'female', '303-555-0126', 'julia.moreno@example.com', '456 Harbor Road, Boston'),
  (17, 'Ingrid', 'Sharma', '1944-01-17', 'female', '202-555-0127', 'ingrid.sharma@example.com', '207 Union Street, Chicago'),
  (18, 'Zoe', 'Mensah', '1985-11-25', 'female', '312-555-0128', 'zoe.mensah@example.com', '240 Elm Street, Denver'),
  (19, 'Ben', 'Weber', '1964-01-29', 'male', NULL, 'ben.weber@example.com', '312 Maple Avenue, Seattle'),
  (20, 'Rosa', 'Brennan', '1962-09-27', 'female', '415-555-0130', 'rosa.brennan@example.com', '361 Birch Street, Boston'),
  (21, 'Ravi', 'Adeyemi', '1961-07-04', 'male', '617-555-0131', NULL, '439 Birch Street, Chicago'),
  (22, 'Alice', 'Ortiz', '1998-07-22', 'female', '202-555-0132', 'alice.ortiz@example.com', '235 Harbor Road, Denver'),
  (23, 'George', 'Nguyen', '1964-04-23', 'male', '202-555-0133', 'george.nguyen@example.com', '461 Elm Street, Seattle'),
  (24, 'Felix', 'Walsh', '1976-11-24', 'male', '303-555-0134', 'felix.walsh@example.com', '131 Harbor Road, Boston');

CREATE TABLE hospitals (
  id INTEGER PRIMARY KEY,
  name TEXT,
  location TEXT,
  email TEXT,
  address TEXT
);
INSERT INTO hospitals VALUES
  (1, 'Riverside General', 'Boston', 'riverside@example.com', '236 Cedar Lane'),
  (2, 'Mercy Hospital', 'Chicago', 'mercy@example.com', '321 Park Avenue'),
  (3, 'Highland Medical Center', 'Denver', 'highland@example.com', '268 Willow Court'),
  (4, 'Bayview Hospital', 'Seattle', 'bayview@example.com', '460 Lakeview Drive'),
  (5, 'Northgate Clinic', 'Boston', 'northgate@example.com', '401 Hillcrest Road'),
  (6, 'Lakeshore Medical Center', 'Chicago', 'lakeshore@example.com', '202 Station Road'),
  (7, 'Aspen Clinic', 'Denver', 'aspen@example.com', '467 Union Street'),
  (8, 'Fairmont Hospital', 'Boston', 'fairmont@example.com', '22 Park Avenue'),
  (9, 'Sunrise Clinic', 'Austin', 'sunrise@example.com', '281 Willow Court');

CREATE TABLE employees (
  id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  date_of_birth DATE,
  gender TEXT,
  qualifications TEXT,
  address TEXT
);
INSERT INTO employees VALUES
  (1, 'Tessa', 'Foster', '1970-03-20', 'female', 'Registered Nurse', '369 Lakeview Drive, Denver'),
  (2, 'Thomas', 'Chen', '1967-07-15', 'male', 'Certified Coder', '436 Station Road, Seattle'),
  (3, 'Laura', 'Murphy', '1987-04-09', 'female', 'MBA', '107 Mill Street, Boston'),
  (4, 'Carlos', 'Sullivan', '1991-09-04', 'male', 'Certified Coder', '408 Lakeview Drive, Denver'),
  (5, 'Amara', 'Hughes', '1981-05-29', 'female', 'Claims Adjuster', '382 Lakeview Drive, Chicago'),
  (6, 'Elena', 'Marsh', '1993-09-12', 'female', 'Registered Nurse', '97 Elm Street, Boston'),
  (7, 'David', 'Novak', '1995-09-15', 'male', 'Claims Adjuster', '317 Lakeview Drive, Boston'),
  (8, 'Olivia', 'Larsen', '1974-04-29', 'female', 'Certified Coder', '143 Maple Avenue, Seattle'),
  (9, 'Hannah', 'Petrov', '1965-10-04', 'female', NULL, '9 Park Avenue, Seattle'),
  (10, 'Marco', 'Romero', '1981-11-12', 'male', 'Pharmacist', '324 Union Street, Denver');

CREATE TABLE insurance_companies (
  id INTEGER PRIMARY KEY,
  name TEXT,
  label TEXT
);
INSERT INTO insurance_companies VALUES
  (1, 'Evergreen Health', 'EVH'),
  (2, 'Blue Harbor', 'BLH'),
  (3, 'Unity Mutual', 'UNM'),
  (4, 'Keystone Care', 'KSC'),
  (5, 'Pioneer Life', 'PNL'),
  (6, 'Safeguard Health', 'SGH'),
  (7, 'Cornerstone Mutual', 'CSM'),
  (8, 'Horizon Assurance', 'HZA');

CREATE TABLE claims (
  id INTEGER PRIMARY KEY,
  status TEXT,
  processing_stage TEXT,
  update_date DATE,
  amount REAL,
  paid_amount REAL,
  patient_id INTEGER REFERENCES patients (id),
  hospital_id INTEGER REFERENCES hospitals (id),
  employee_id INTEGER REFERENCES employees (id),
  insurance_company_id INTEGER REFERENCES insurance_companies (id)
);
INSERT INTO claims VALUES
  (1, 'pending', 'review', '2025-03-10', 1360.0, NULL, 7, 4, 5, 1),
  (2, 'paid', 'closed', '2024-08-20', 1980.0, 1782.0, 2, 7, 7, 1),
  (3, 'paid', 'closed', '2023-12-25', 3250.0, 2600.0, 3, 4, 1, 3),
  (4, 'rejected', 'appeal', '2025-03-17', 3205.0, NULL, 10, 7, 5, 7),
  (5, 'paid', 'closed', '2024-10-21', 3190.0, 3190.0, 22, 3, 2, 1),
  (6, 'paid', 'closed', '2024-01-02', 5200.0, 5200.0, 1, 2, 2, 2),
  (7, 'approved', 'payment', '2025-03-07', 12725.0, NULL, 8, 1, 2, 6),
  (8, 'pending', 'intake', '2024-10-26', 3805.0, NULL, 12, 1, NULL, 2),
  (9, 'approved', 'payment', '2025-01-03', 5950.0, NULL, 1, 2, 1, 2),
  (10, 'approved', 'payment', '2025-01-16', 4375.0, NULL, 15, 4, 4, 4),
  (11, 'approved', 'payment', '2025-02-23', 11820.0, NULL, 1, 2, 8, 2),
  (12, 'paid', 'closed', '2023-05-08', 5720.0, 5720.0, 10, 3, 8, 7),
  (13, 'paid', 'closed', '2024-04-26', 15120.0, 15120.0, 23, 4, 2, 5),
  (14, 'paid', 'closed', '2023-03-05', 6105.0, 6105.0, 16, 1, 4, 2),
  (15, 'rejected', 'closed', '2024-06-26', 430.0, NULL, 18, 3, 5, 1),
  (16, 'rejected', 'appeal', '2024-10-13', 825.0, NULL, 16, 5, 4, 2),
  (17, 'paid', 'closed', '2024-06-14', 490.0, 392.0, 18, 3, 2, 1),
  (18, 'paid', 'closed', '2024-01-13', 200.0, 160.0, 4, 1, 2, 4),
  (19, 'approved', 'payment', '2025-01-03', 12960.0, NULL, 4, 1, 6, 4),
  (20, 'pending', 'intake', '2025-01-01', 1240.0, NULL, 7, 4, NULL, 1),
  (21, 'pending', 'review', '2024-12-14', 3940.0, NULL, 16, 5, 1, 2),
  (22, 'paid', 'closed', '2023-08-02', 16330.0, 13064.0, 20, 1, 2, 3),
  (23, 'rejected', 'appeal', '2025-04-25', 2760.0, NULL, 7, 4, 6, 1),
  (24, 'paid', 'closed', '2024-05-06', 5025.0, 4522.5, 15, 4, 8, 4),
  (25, 'pending', 'review', '2025-04-23', 5880.0, NULL, 21, 2, 5, 7),
  (26, 'paid', 'closed', '2023-09-22', 1395.0, 1255.5, 19, 4, 7, 6),
  (27, 'approved', 'payment', '2025-02-28', 4965.0, NULL, 20, 1, 6, 3),
  (28, 'paid', 'closed', '2023-10-25', 1105.0, 884.0, 13, 2, 1, 1),
  (29, 'paid', 'closed', '2023-09-10', 2825.0, 2542.5, 12, 1, 1, 2),
  (30, 'paid', 'closed', '2024-04-16', 2425.0, 2182.5, 9, 2, 5, 3),
  (31, 'pending', 'review', '2025-04-20', 230.0, NULL, 9, 2, 3, 3),
  (32, 'paid', 'closed', '2024-08-13', 515.0, 515.0, 9, 2, 1, 3),
  (33, 'pending', 'review', '2025-04-18', 2545.0, NULL, 4, 5, 4, 4),
  (34, 'paid', 'closed', '2023-04-08', 12150.0, 9720.0, 20, 1, 5, 3),
  (35, 'approved', 'payment', '2025-02-20', 580.0, NULL, 14, 7, 1, 3),
  (36, 'pending', 'intake', '2025-03-30', 4310.0, NULL, 4, 1, NULL, 4),
  (37, 'paid', 'closed', '2023-09-04', 775.0, 620.0, 2, 3, 6, 1),
  (38, 'rejected', 'closed', '2023-11-18', 1065.0, NULL, 4, 5, 8, 4),
  (39, 'pending', 'review', '2024-10-15', 270.0, NULL, 4, 1, 1, 4),
  (40, 'pending', 'review', '2025-02-28', 490.0, NULL, 6, 3, 4, 5),
  (41, 'paid', 'closed', '2024-03-15', 1245.0, 996.0, 13, 6, 3, 1),
  (42, 'paid', 'closed', '2023-10-31', 3415.0, 3073.5, 21, 2, 1, 7),
  (43, 'approved', 'payment', '2024-11-26', 150.0, NULL, 22, 3, 4, 1),
  (44, 'paid', 'closed', '2023-03-23', 5335.0, 5335.0, 16, 5, 7, 2),
  (45, 'rejected', 'closed', '2023-07-25', 3150.0, NULL, 12, 5, 1, 2),
  (46, 'pending', 'intake', '2025-01-21', 685.0, NULL, 9, 2, NULL, 3),
  (47, 'paid', 'closed', '2023-12-03', 800.0, 640.0, 6, 7, 6, 5),
  (48, 'rejected', 'appeal', '2025-02-01', 545.0, NULL, 4, 1, 4, 4);
