#!/usr/bin/env python3
"""dbt_oracle.py with dbt-postgres, on the throwaway server that .ci/postgres starts.

    .ci/postgres python extension/src/test/python/postgres_oracle.py record|verify PROJECT_DIR [SCENARIO...]

Each scenario runs in a database of its own, which is dropped afterwards. Its `sql` must also be Postgres's.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import duckdb
import psycopg2
from dbt_oracle import Connection, Oracle, Outcome, Yaml, main, quote, relation

DATABASE = "lockstep_oracle"


class Postgres:
    """The part of DuckDB's connection that loads a batch."""

    def __init__(self, server: Yaml, dbname: str) -> None:
        self.connection = psycopg2.connect(**server, dbname=dbname, options="-c timezone=UTC")
        self.connection.autocommit = True

    def execute(self, sql: str, values: tuple[Any, ...] | None = None) -> list[tuple[Any, ...]]:
        with closing(self.connection.cursor()) as cursor:
            cursor.execute(sql, values)
            return cursor.fetchall() if cursor.description else []

    def executemany(self, sql: str, rows: list[Any]) -> None:
        for row in rows:
            self.execute(sql.replace("?", "%s"), row)

    def __enter__(self) -> Postgres:
        return self

    def __exit__(self, *_: object) -> None:
        self.connection.close()


class PostgresOracle(Oracle):
    def __init__(self, project: Path, temp: Path) -> None:
        url = urlsplit(os.environ["LOCKSTEP_POSTGRES_URL"].removeprefix("jdbc:"))
        self.server = {"host": url.hostname, "port": url.port, **dict(parse_qsl(url.query))}
        super().__init__(project, temp)

    def output(self) -> Yaml:
        return {"type": "postgres", "dbname": DATABASE, "schema": "main", "threads": 1, **self.server}

    def connect(self) -> Any:
        return Postgres(self.server, DATABASE)

    def run(self, path: Path) -> Iterator[Outcome]:
        with Postgres(self.server, "postgres") as admin:
            admin.execute(f"create database {DATABASE}")
            try:
                admin.execute(f"alter database {DATABASE} set timezone = 'UTC'")
                yield from super().run(path)
            finally:
                admin.execute(f"drop database {DATABASE} with (force)")

    def read(self, model: Any) -> Connection:
        table, copy = relation(model), duckdb.connect().execute("set TimeZone = 'UTC'")
        with self.connect() as db:
            columns = db.execute(
                "select attname, format_type(atttypid, atttypmod) from pg_attribute"
                " where attrelid = to_regclass(%s) and attnum > 0 and not attisdropped order by attnum",
                (table,),
            )
            if columns:
                copy.execute(f"create schema if not exists {quote(model.schema)}")
                copy.execute(f"create table {table} ({', '.join(f'{quote(name)} {kind}' for name, kind in columns)})")
                for row in db.execute(f"select {', '.join(quote(name) + '::text' for name, _ in columns)} from {table}"):
                    copy.execute(f"insert into {table} values ({', '.join('?' * len(row))})", row)
        return copy


if __name__ == "__main__":
    sys.exit(main(PostgresOracle))
