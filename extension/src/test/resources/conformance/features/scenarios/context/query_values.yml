model: m
description: The Python value that each DuckDB type becomes in a query result.
batches:
  - name: run
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        {% call facts() %}{% raw %}
        run_query("select 1, 1::bigint, 1::hugeint, 1::utinyint, 18446744073709551615::ubigint")[0].values()
        run_query("select 1.50, 2.0::double, 0.1::float, 1e20::double, 1e-7::double, 100::decimal(9, 0)")[0].values()
        run_query("select true, null, '', 'null', ' 5 ', '2026-01-01'")[0].values()
        run_query("select date '2026-01-02', timestamp '2026-01-02 03:04:05.5', timestamp '2026-01-02'")[0].values()
        run_query("select timestamptz '2026-01-02 03:04:05+02'")[0][0]
        run_query("select timestamp_ms '2026-01-02 03:04:05.123', timestamp_s '2026-01-02 03:04:05', timestamp_ns '2026-01-02 03:04:05.123456789'")[0] | join(' / ')
        run_query("select time '03:04:05', time '03:04'")[0].values()
        run_query("select interval 90 minute, interval 2 day, interval 1 month, -interval 1 second")[0].values()
        run_query("select [1, 2], {'a': 'x', 'b': null}, ['é'], [1.5], [date '2026-01-02'], [timestamp '2026-01-02 03:04:05']")[0].values()
        run_query("select map {'k': 1}, '{\"a\": 1}'::json, 'a'::enum('a')")[0].values()
        run_query("select '00000000-0000-0000-0000-000000000001'::uuid")[0].values()
        run_query("select 'infinity'::timestamp, '-infinity'::date, date '0001-01-01', date '9999-12-31'")[0] | join(' / ')
        run_query("select sum(x), avg(x), count(*), max(x) / 2 from (values (1), (2)) t(x)")[0].values()
        run_query("select 1.50 as x")[0].x * 2 + 1
        run_query("select 7 as x")[0].x / 2
        run_query("select 7.0 as x")[0].x | int
        run_query("select date '2026-01-31' as x")[0].x + modules.datetime.timedelta(days=1)
        run_query("select timestamp '2026-01-31 10:00' as x")[0].x.strftime('%Y%m%d %H')
        run_query("select 1 as a, 2 as a, 3 as a, 1 + 1").column_names
        run_query("select 1 where false").columns[0].values()
        run_query("select max(x) from (select 1 as x where false)").columns[0].values()
        run_query("create temp table t as select 1 as x") is none
        run_query("insert into t values (2), (3)").column_names
        run_query("update t set x = 0 where x > 1")[0][0]
        run_query("drop table t") | length
        run_query("select 1; select 2")[0][0]
        run_query("-- nothing") | length
        {% endraw %}{% endcall %}
    expect_columns: {expression: VARCHAR, printed: VARCHAR}
    expect: |
      expression                                                                                                                                                       | printed
      "run_query(""-- nothing"") | length"                                                                                                                             | 0
      run_query("create temp table t as select 1 as x") is none                                                                                                        | False
      "run_query(""drop table t"") | length"                                                                                                                           | 0
      run_query("insert into t values (2), (3)").column_names                                                                                                          | ('Count',)
      run_query("select '00000000-0000-0000-0000-000000000001'::uuid")[0].values()                                                                                     | ('00000000-0000-0000-0000-000000000001',)
      "run_query(""select 'infinity'::timestamp, '-infinity'::date, date '0001-01-01', date '9999-12-31'"")[0] | join(' / ')"                                          | 9999-12-31 23:59:59.999999 / 0001-01-01 / 0001-01-01 / 9999-12-31
      run_query("select 1 as a, 2 as a, 3 as a, 1 + 1").column_names                                                                                                   | ('a', 'a_2', 'a_3', '(1 + 1)')
      run_query("select 1 where false").columns[0].values()                                                                                                            | ()
      run_query("select 1, 1::bigint, 1::hugeint, 1::utinyint, 18446744073709551615::ubigint")[0].values()                                                             | (1, 1, 1, 1, 18446744073709551615)
      run_query("select 1.50 as x")[0].x * 2 + 1                                                                                                                       | 4.00
      run_query("select 1.50, 2.0::double, 0.1::float, 1e20::double, 1e-7::double, 100::decimal(9, 0)")[0].values()                                                    | (Decimal('1.50'), Decimal('2.0'), Decimal('0.10000000149011612'), Decimal('1E+20'), Decimal('1E-7'), Decimal('100'))
      run_query("select 1; select 2")[0][0]                                                                                                                            | 2
      run_query("select 7 as x")[0].x / 2                                                                                                                              | 3.5
      "run_query(""select 7.0 as x"")[0].x | int"                                                                                                                      | 7
      run_query("select [1, 2], {'a': 'x', 'b': null}, ['é'], [1.5], [date '2026-01-02'], [timestamp '2026-01-02 03:04:05']")[0].values()                              | ('[1, 2]', '{"a": "x", "b": null}', '["\\u00e9"]', '[1.5]', '["2026-01-02"]', '["2026-01-02T03:04:05"]')
      run_query("select date '2026-01-02', timestamp '2026-01-02 03:04:05.5', timestamp '2026-01-02'")[0].values()                                                     | (datetime.date(2026, 1, 2), datetime.datetime(2026, 1, 2, 3, 4, 5, 500000), datetime.datetime(2026, 1, 2, 0, 0))
      run_query("select date '2026-01-31' as x")[0].x + modules.datetime.timedelta(days=1)                                                                             | 2026-02-01
      run_query("select interval 90 minute, interval 2 day, interval 1 month, -interval 1 second")[0].values()                                                         | ('1:30:00', '2 days, 0:00:00', '30 days, 0:00:00', '-1 day, 23:59:59')
      run_query("select map {'k': 1}, '{\"a\": 1}'::json, 'a'::enum('a')")[0].values()                                                                                 | ('{"k": 1}', '{"a": 1}', 'a')
      run_query("select max(x) from (select 1 as x where false)").columns[0].values()                                                                                  | (None,)
      run_query("select sum(x), avg(x), count(*), max(x) / 2 from (values (1), (2)) t(x)")[0].values()                                                                 | (3, Decimal('1.5'), 2, Decimal('1.0'))
      run_query("select time '03:04:05', time '03:04'")[0].values()                                                                                                    | ('03:04:05', '03:04:00')
      run_query("select timestamp '2026-01-31 10:00' as x")[0].x.strftime('%Y%m%d %H')                                                                                 | 20260131 10
      "run_query(""select timestamp_ms '2026-01-02 03:04:05.123', timestamp_s '2026-01-02 03:04:05', timestamp_ns '2026-01-02 03:04:05.123456789'"")[0] | join(' / ')" | 2026-01-02 03:04:05.123000 / 2026-01-02 03:04:05 / 2026-01-02 03:04:05.123456
      run_query("select timestamptz '2026-01-02 03:04:05+02'")[0][0]                                                                                                   | 2026-01-02 01:04:05+00:00
      run_query("select true, null, '', 'null', ' 5 ', '2026-01-01'")[0].values()                                                                                      | (True, None, '', 'null', ' 5 ', '2026-01-01')
      run_query("update t set x = 0 where x > 1")[0][0]                                                                                                                | 2
checks: []
