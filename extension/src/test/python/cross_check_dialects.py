"""Holds the values read from vendors' documentation against sqlglot's translation, and prints where the two differ.

Needs sqlglot, duckdb and pytz. It covers the cases that give one row and read no clock.
"""
import collections
import logging
import re

import duckdb
import sqlglot

from record_dialects import ARROW, CASES, FIXTURE, Json, cell

DIALECTS = {"snowflake": "snowflake", "bigquery": "bigquery", "redshift": "redshift", "sqlserver": "tsql"}
CLOCK = re.compile(r"current_|sys(date|time|utc)|get(utc)?date|localtime", re.IGNORECASE)
CELL = re.compile(r"(?:'.*?'(?=[,\]]|$)|json (?:\{.*?\}|\[.*?\])(?=, |$)|\[.*?\]|[^,])+")


def values(line, dialect):
    """Each value of a case: its text, a query for it alone, and what the case expects."""
    text, expected = line.split(ARROW)
    if text.startswith("> ") or "; " in expected or re.match("refused|error|no rows", expected):
        return
    query = sqlglot.parse_one("select " + text, read=dialect)
    cells = [found.strip() for found in CELL.findall(expected)]
    if isinstance(query, sqlglot.exp.Select) and len(cells) == len(query.expressions):
        for item, value in zip(query.expressions, cells):
            if not CLOCK.search(item.sql(dialect)):
                yield item.sql(dialect), query.select(item.copy(), append=False), value


def main():
    logging.disable(logging.WARNING)
    database = duckdb.connect()
    database.execute("set TimeZone = 'UTC'; create table t as " + FIXTURE)
    for warehouse, dialect in DIALECTS.items():
        counts = collections.Counter()
        for line in (CASES / (warehouse + ".cases")).read_text().splitlines():
            try:
                found = list(values(line, dialect)) if ARROW in line else []
            except sqlglot.errors.SqlglotError:
                continue
            for text, query, expected in found:
                try:
                    result = database.execute(query.sql("duckdb"))
                    value = result.fetchone()[0]
                except (duckdb.Error, sqlglot.errors.SqlglotError, TypeError):
                    counts["sqlglot's does not run"] += 1
                    continue
                actual = cell(Json(value) if value and result.description[0][1] == "JSON" else value)
                same = re.sub("^json | 00:00:00|[ '\"]", "", actual) == re.sub("^json | 00:00:00|[ '\"]", "", expected)
                counts["agree" if same else "differ"] += 1
                if not same:
                    print(f"{warehouse}: {text}: the case has {expected}, sqlglot gives {actual}")
        print(warehouse, dict(counts))


if __name__ == "__main__":
    main()
