CREATE TABLE dim_page (page_key INTEGER PRIMARY KEY, page_title TEXT, site_section TEXT, word_count INTEGER, last_edited DATE, meta_desc TEXT);
CREATE TABLE dim_visitor (visitor_key INTEGER PRIMARY KEY, geo TEXT, browser TEXT, first_seen DATE, is_bot INTEGER, signed_up INTEGER);
CREATE TABLE fact_hit (hit_key INTEGER PRIMARY KEY, page_key INTEGER REFERENCES dim_page(page_key), visitor_key INTEGER REFERENCES dim_visitor(visitor_key), hit_date DATE, referrer TEXT, load_ms INTEGER, dwell_sec INTEGER, http_status INTEGER);
INSERT INTO dim_page VALUES (1,'Getting Started','docs',1400,'2022-03-01','First steps'),(2,'Careers','company',350,'2024-08-12',NULL),(3,'Ten Tips','blog',2100,'2024-01-25','Tips');
INSERT INTO dim_visitor VALUES (1,'Kenya','Chrome','2024-02-02',0,1),(2,'Italy','Safari','2024-09-14',0,0),(3,'Canada','Firefox','2023-06-30',1,0);
INSERT INTO fact_hit VALUES (1,1,1,'2024-02-02','google',420,180,200),(2,2,2,'2024-09-14',NULL,3100,12,200),(3,3,3,'2024-10-01','twitter',90,0,404);
