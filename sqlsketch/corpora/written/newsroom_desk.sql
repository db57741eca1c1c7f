CREATE TABLE desk (desk_cd TEXT PRIMARY KEY, desk_label TEXT, desk_editor TEXT, floor_no INTEGER, story_quota INTEGER);
CREATE TABLE journo (login TEXT PRIMARY KEY, byline_name TEXT, desk_cd TEXT REFERENCES desk(desk_cd), based_in TEXT, yrs_exp INTEGER, is_freelance INTEGER);
CREATE TABLE story (slug TEXT PRIMARY KEY, hed TEXT, author_login TEXT REFERENCES journo(login), pub_dt DATE, word_ct INTEGER, view_ct INTEGER, comment_ct INTEGER);
CREATE TABLE story_correction (corr_id INTEGER PRIMARY KEY, slug TEXT REFERENCES story(slug), err_kind TEXT, raised_by TEXT, corr_dt DATE);
INSERT INTO desk VALUES ('POL','Politics','Maud Ellis',3,40),('SCI','Science','Raj Nair',2,15),('CUL','Culture','Bea Lowe',2,25);
INSERT INTO journo VALUES ('akarim','Amir Karim','POL','Brussels',14,0),('jcole','June Cole','SCI','London',4,1),('pdiaz','Pilar Diaz','CUL','Madrid',9,0);
INSERT INTO story VALUES ('budget-vote','Budget Vote Delayed','akarim','2024-02-12',850,91000,430),('comet','Comet Returns','jcole','2024-10-03',1400,150000,88),('flamenco','Flamenco Revival','pdiaz','2023-12-01',2600,12000,15);
INSERT INTO story_correction VALUES (1,'budget-vote','misquote','reader','2024-02-13'),(2,'comet','wrong figure','lawyer','2024-10-05'),(3,'comet','typo','reader','2024-10-04');
