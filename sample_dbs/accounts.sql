-- Schema from GreatSQL (BSD 3-Clause); the rows are synthetic.
PRAGMA application_id = 1196642636;

CREATE TABLE accounts (
  id INTEGER PRIMARY KEY,
  type TEXT,
  name TEXT,
  opening_date DATE,
  closing_date DATE
);
INSERT INTO accounts VALUES
  (1, 'asset', 'Operating Cash', '2015-03-02', NULL),
  (2, 'revenue', 'Product Sales', '2015-04-15', NULL),
  (3, 'expense', 'Travel', '2016-01-11', NULL),
  (4, 'expense', 'Office Supplies', '2016-06-20', NULL),
  (5, 'expense', 'Advertising', '2018-09-03', NULL),
  (6, 'revenue', 'Consulting Fees', '2019-02-18', NULL),
  (7, 'liability', 'Equipment Loan', '2019-11-05', '2024-12-31'),
  (8, 'expense', 'Software Licences', '2020-05-25', NULL),
  (9, 'asset', 'Petty Cash', '2017-07-10', '2022-08-31'),
  (10, 'liability', 'Sales Tax Payable', '2021-01-04', NULL),
  (11, 'expense', 'Training', '2022-10-17', NULL),
  (12, 'equity', 'Share Capital', '2015-02-09', NULL),
  (13, 'expense', 'Printing', '2018-03-12', '2021-06-30');

CREATE TABLE periods (
  id INTEGER PRIMARY KEY,
  name TEXT,
  start_date DATE,
  end_date DATE
);
INSERT INTO periods VALUES
  (1, 'Q1 2023', '2023-01-01', '2023-03-31'),
  (2, 'Q2 2023', '2023-04-01', '2023-06-30'),
  (3, 'Q3 2023', '2023-07-01', '2023-09-30'),
  (4, 'Q4 2023', '2023-10-01', '2023-12-31'),
  (5, 'Q1 2024', '2024-01-01', '2024-03-31'),
  (6, 'Q2 2024', '2024-04-01', '2024-06-30'),
  (7, 'Q3 2024', '2024-07-01', '2024-09-30'),
  (8, 'Q4 2024', '2024-10-01', '2024-12-31'),
  (9, 'Q1 2025', '2025-01-01', '2025-03-31');

CREATE TABLE employees (
  id INTEGER PRIMARY KEY,
  name TEXT,
  joining_date DATE,
  email TEXT,
  phone TEXT
);
INSERT INTO employees VALUES
  (1, 'George Okafor', '2019-03-08', 'george.okafor@example.com', '202-555-0111'),
  (2, 'Samuel Bennett', '2020-01-16', 'samuel.bennett@example.com', '617-555-0112'),
  (3, 'David Adeyemi', '2020-10-21', 'david.adeyemi@example.com', '202-555-0113'),
  (4, 'Zoe Sullivan', '2015-07-17', 'zoe.sullivan@example.com', NULL),
  (5, 'Noah Kowalski', '2022-03-22', 'noah.kowalski@example.com', '303-555-0115'),
  (6, 'Ethan Petrov', '2016-01-03', 'ethan.petrov@example.com', '312-555-0116'),
  (7, 'Rosa Jensen', '2020-10-27', 'rosa.jensen@example.com', '202-555-0117'),
  (8, 'Peter Tanaka', '2015-09-11', 'peter.tanaka@example.com', '617-555-0118'),
  (9, 'Kenji Kim', '2019-04-28', NULL, '303-555-0119'),
  (10, 'Omar Dubois', '2015-05-17', 'omar.dubois@example.com', '202-555-0120'),
  (11, 'Julia Moreno', '2021-12-21', 'julia.moreno@example.com', NULL),
  (12, 'Olivia Larsen', '2022-11-07', 'olivia.larsen@example.com', '202-555-0122'),
  (13, 'Sarah Chen', '2024-04-09', 'sarah.chen@example.com', '303-555-0123'),
  (14, 'Ravi Marsh', '2024-09-08', 'ravi.marsh@example.com', NULL),
  (15, 'Amara Murphy', '2024-05-27', 'amara.murphy@example.com', '303-555-0125');

CREATE TABLE currencies (
  code TEXT PRIMARY KEY,
  name TEXT
);
INSERT INTO currencies VALUES
  ('USD', 'US Dollar'),
  ('EUR', 'Euro'),
  ('GBP', 'Pound Sterling'),
  ('CAD', 'Canadian Dollar'),
  ('CHF', 'Swiss Franc'),
  ('AUD', 'Australian Dollar'),
  ('JPY', 'Yen'),
  ('SEK', 'Swedish Krona');

CREATE TABLE departments (
  code TEXT PRIMARY KEY,
  name TEXT
);
INSERT INTO departments VALUES
  ('SAL', 'Sales'),
  ('MKT', 'Marketing'),
  ('FIN', 'Finance'),
  ('ENG', 'Engineering'),
  ('OPS', 'Operations'),
  ('HR', 'Human Resources'),
  ('SUP', 'Customer Support'),
  ('LEG', 'Legal');

CREATE TABLE transactions (
  id INTEGER PRIMARY KEY,
  amount REAL,
  account_id INTEGER REFERENCES accounts (id),
  department_code TEXT REFERENCES departments (code),
  currency_code TEXT REFERENCES currencies (code),
  period_id INTEGER REFERENCES periods (id),
  employee_id INTEGER REFERENCES employees (id)
);
INSERT INTO transactions VALUES
  (1, 11876.85, 6, 'SAL', 'USD', 1, 1),
  (2, 2708.6, 8, 'ENG', 'USD', 1, 5),
  (3, 8598.3, 6, 'SAL', 'USD', 1, 7),
  (4, 23444.65, 2, 'SAL', 'USD', 1, 1),
  (5, 1662.7, 3, 'OPS', 'GBP', 2, 6),
  (6, 3861.55, 5, 'MKT', 'USD', 2, 3),
  (7, 4326.55, 5, 'MKT', 'EUR', 2, 8),
  (8, 427.15, 11, 'HR', 'USD', 2, 10),
  (9, 2448.8, 8, 'ENG', 'USD', 2, 5),
  (10, 472.1, 11, 'HR', 'USD', 3, 10),
  (11, 6615.4, 5, 'MKT', 'AUD', 3, 8),
  (12, 1049.3, 3, 'SAL', 'GBP', 3, 1),
  (13, 3744.2, 5, 'MKT', 'AUD', 3, 3),
  (14, 450.65, 4, 'OPS', 'USD', 3, 6),
  (15, 5225.2, 1, 'FIN', 'GBP', 3, 4),
  (16, 5594.7, 6, 'ENG', 'CAD', 4, 5),
  (17, 8172.95, 2, 'SAL', 'CAD', 4, 1),
  (18, 5015.75, 6, 'ENG', 'EUR', 4, 11),
  (19, 2576.6, 7, 'FIN', 'GBP', 4, 4),
  (20, 2367.4, 10, 'FIN', 'EUR', 4, 4),
  (21, 474.35, 4, 'OPS', 'EUR', 4, 6),
  (22, 3047.1, 7, 'FIN', 'USD', 4, 4),
  (23, 2465.95, 3, 'SAL', 'EUR', 4, 1),
  (24, 1247.55, 5, 'MKT', 'USD', 5, 8),
  (25, 3874.4, 7, 'FIN', 'EUR', 5, 4),
  (26, 18951.1, 2, 'SAL', 'GBP', 5, 2),
  (27, 24688.45, 2, 'SAL', 'EUR', 5, 1),
  (28, 14264.55, 2, 'SAL', 'USD', 5, 1),
  (29, 2098.0, 3, 'SAL', 'GBP', 6, 1),
  (30, 18816.45, 2, 'SAL', 'EUR', 6, 2),
  (31, 1197.6, 8, 'SUP', 'USD', 6, 12),
  (32, 4705.2, 2, 'SAL', 'CHF', 6, 2),
  (33, 6796.5, 2, 'SAL', 'EUR', 6, 7),
  (34, 710.2, 3, 'SAL', 'CHF', 6, 7),
  (35, 7718.25, 2, 'SAL', 'USD', 6, 2),
  (36, 452.3, 8, 'ENG', 'EUR', 7, 5),
  (37, 148.35, 4, 'OPS', 'USD', 7, 6),
  (38, 5017.5, 10, 'FIN', 'CHF', 7, 9),
  (39, 22271.6, 2, 'SAL', 'USD', 7, 1),
  (40, 555.95, 8, 'ENG', 'EUR', 7, 5),
  (41, 5663.2, 5, 'MKT', 'USD', 7, 3),
  (42, 13715.9, 1, 'FIN', 'CAD', 8, 9),
  (43, 2356.3, 3, 'MKT', 'GBP', 8, 3),
  (44, 23812.1, 2, 'SAL', 'USD', 8, 2),
  (45, 1437.75, 3, 'MKT', 'USD', 8, 3),
  (46, 10463.85, 2, 'SAL', 'EUR', 8, 7),
  (47, 5662.85, 1, 'FIN', 'USD', 8, 4),
  (48, 4887.6, 2, 'SAL', 'CAD', 8, 1),
  (49, 25286.55, 2, 'SAL', 'USD', 8, 2),
  (50, 1373.2, 10, 'FIN', 'USD', 8, 9),
  (51, 8753.6, 6, 'ENG', 'USD', 8, 11),
  (52, 4738.7, 1, 'FIN', 'USD', 8, 9);
