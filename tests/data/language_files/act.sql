SELECT CASE mode
    WHEN 1 THEN 'wrong'
    WHEN 2 THEN (WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n)
    WHEN 3 THEN length(hex(zeroblob(mode * 50000000)))
    WHEN 4 THEN hex(zeroblob(mode * 1000000))
    WHEN 5 THEN abs(mode - 9223372036854775807 - 6)
    WHEN 7 THEN printf('%500000s', 'é✓')
    ELSE 'é✓'
END
FROM test;
