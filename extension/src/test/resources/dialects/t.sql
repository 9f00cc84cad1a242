select 1 as i, cast(1.50 as decimal(10, 2)) as n, 'b' as s, date '2024-01-31' as d, timestamp '2024-01-31 10:20:30' as ts
union all select 2, cast(2.25 as decimal(10, 2)), 'a', date '2024-03-10', timestamp '2024-03-10 23:59:59.5'
union all select 4, null, null, null, null
