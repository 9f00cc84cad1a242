"""Asks a real server for the result of each case in resources/dialects/*.recorded, and writes it after the arrow.

    record_dialects.py postgres 'host=127.0.0.1 port=5432 user=postgres'    needs psycopg2, and a database in the C locale
    record_dialects.py spark                                                needs pyspark
"""
import datetime
import decimal
import json
import math
import pathlib
import sys

CASES = pathlib.Path(__file__).parent.parent / "resources" / "dialects"
FIXTURE = (CASES / "t.sql").read_text()
ARROW = " ==> "


class Json(str):
    pass


def cell(value):
    if value is None:
        return "null"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float) and math.isnan(value):
        return "NaN"
    if isinstance(value, (int, float, decimal.Decimal)):
        number = decimal.Decimal(str(value))
        if number == number.to_integral_value():
            return str(int(number))
        return format(decimal.Context(prec=13, rounding=decimal.ROUND_HALF_UP).plus(number).normalize(), "f")
    if isinstance(value, Json):
        return "json " + json.dumps(json.loads(value), separators=(",", ":"))
    if isinstance(value, str):
        return "'" + value.replace("\n", "\\n") + "'"
    if isinstance(value, datetime.datetime):
        return value.strftime("%Y-%m-%d %H:%M:%S.%f").rstrip("0").rstrip(".")
    if isinstance(value, list):
        return "[" + ", ".join(map(cell, value)) + "]"
    return str(value)


def result(ask, sql):
    try:
        return "; ".join(", ".join(map(cell, row)) for row in ask(sql)) or "no rows"
    except Exception as error:  # Every driver has its own, and any of them is the recorded result.
        print(sql, "->", str(error).splitlines()[0][:150], file=sys.stderr)
        return "error"


def postgres(connection_string):
    import psycopg2.extras

    connection = psycopg2.connect(connection_string, options="-c timezone=UTC")
    psycopg2.extras.register_default_json(connection, loads=Json)
    psycopg2.extras.register_default_jsonb(connection, loads=Json)

    def ask(sql):
        try:
            cursor = connection.cursor()
            cursor.execute("create table t as " + FIXTURE)
            cursor.execute(sql)
            return cursor.fetchall()
        finally:
            connection.rollback()

    return lambda sql: [result(ask, sql)]


def spark():
    from pyspark.sql import SparkSession

    session = (
        SparkSession.builder.master("local[1]")
        .config("spark.driver.host", "127.0.0.1")
        .config("spark.ui.enabled", "false")
        .config("spark.sql.shuffle.partitions", "1")
        .config("spark.sql.session.timeZone", "UTC")
        .getOrCreate()
    )
    session.sql(FIXTURE).createTempView("t")

    def in_both_modes(sql):
        results = []
        for ansi in ("false", "true"):
            session.conf.set("spark.sql.ansi.enabled", ansi)
            results.append(result(lambda text: session.sql(text).collect(), sql))
        return list(dict.fromkeys(results))

    return in_both_modes


def main(warehouse, *arguments):
    results = {"postgres": postgres, "spark": spark}[warehouse](*arguments)
    path = CASES / (warehouse + ".recorded")
    lines = []
    for line in path.read_text().splitlines():
        if line and not line.startswith("# "):
            case = line.split(ARROW)[0]
            line = ARROW.join([case, *results(case[2:] if case.startswith("> ") else "select " + case)])
        lines.append(line)
    path.write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
