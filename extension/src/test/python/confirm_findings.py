#!/usr/bin/env python3
"""Confirm on real dbt the findings that `lockstep explore --save` wrote.

    confirm_findings.py PROJECT_DIR [--ignore COLUMN]...

Each file under PROJECT_DIR/scenarios is played by dbt_oracle.py, followed by a rerun and a full refresh. A finding is
confirmed if dbt's own tables break the file's check. A model whose SQL reads the clock is skipped, since the oracle
sets only dbt's clock; an audit column that is named with --ignore does not count. Exit status 1 if any is not confirmed.
"""

from __future__ import annotations

import argparse
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

import yaml
from dbt_oracle import Oracle, Outcome, Row, Yaml, find

CLOCK = re.compile(r"\b(current_date|current_timestamp|now\s*\(|today\s*\(|run_started_at)", re.IGNORECASE)


def reads_clock(oracle: Oracle, node: Any, ignored: list[str]) -> bool:
    sql = node.raw_code + str(node.config.to_dict())
    for column in ignored:
        sql = re.sub(rf"\S+\s+as\s+{re.escape(column)}\b", "", sql, flags=re.IGNORECASE)
    parents = [oracle.manifest.nodes[p] for p in node.depends_on_nodes if p in oracle.manifest.nodes]
    return bool(CLOCK.search(sql)) or any(reads_clock(oracle, parent, ignored) for parent in parents)


def rows(outcome: Outcome, columns: list[str]) -> Counter[Row]:
    positions = [list(outcome.columns).index(column) for column in columns]
    return Counter(tuple(row[i] for i in positions) for row in outcome.rows)


def is_confirmed(oracle: Oracle, scenario: Yaml, ignored: list[str]) -> bool:
    now = scenario["batches"][-1]["now"]
    extended = oracle.temp / "extended.yml"
    batches = [*scenario["batches"], {"now": now}, {"now": now, "full_refresh": True}]
    extended.write_text(yaml.safe_dump(scenario | {"batches": batches}, sort_keys=False), "utf-8")
    *_, incremental, rerun, refreshed = oracle.run(extended)
    if refreshed.error:
        return False
    if "checks" not in scenario:
        return incremental.error is not None
    if incremental.error:
        return False
    compared = [column for column in incremental.columns if column not in ignored]
    (check,) = scenario["checks"]
    if check == "noDuplicateKeys":
        key = scenario.get("key") or find(oracle.manifest, scenario["model"]).config.unique_key
        return any(count > 1 for count in rows(incremental, [key] if isinstance(key, str) else key).values())
    other = rerun if check == "idempotentUnderRerun" else refreshed
    return other.error is not None or rows(incremental, compared) != rows(other, compared)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("project", type=Path, metavar="PROJECT_DIR")
    parser.add_argument("--ignore", action="append", default=[], metavar="COLUMN")
    args = parser.parse_args()
    paths = sorted((args.project / "scenarios").glob("*.yml"))
    if not paths:
        parser.error(f"no scenarios in {args.project}")

    verdicts: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as temp:
        oracle = Oracle(args.project, Path(temp).resolve())
        for path in paths:
            scenario = yaml.safe_load(path.read_text("utf-8"))
            if reads_clock(oracle, find(oracle.manifest, scenario["model"]), args.ignore):
                verdict = "skipped"
            else:
                verdict = "confirmed" if is_confirmed(oracle, scenario, args.ignore) else "NOT CONFIRMED"
            verdicts[verdict] += 1
            print(f"{verdict:13} {path.stem}", flush=True)
    print(", ".join(f"{count} {verdict}" for verdict, count in verdicts.items()))
    return 1 if verdicts["NOT CONFIRMED"] else 0


if __name__ == "__main__":
    sys.exit(main())
