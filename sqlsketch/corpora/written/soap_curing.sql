CREATE TABLE batch (scent TEXT, fat TEXT, bars INTEGER, price REAL, cut_on DATE);
INSERT INTO batch VALUES ('vetiver','tallow',24,4.5,'2024-01-20'),('lavender','olive',36,5,'2024-03-08'),('pine tar','tallow',12,6,'2023-11-02'),('neroli','shea',18,7.5,'2024-03-29');
