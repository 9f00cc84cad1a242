#!/usr/bin/env python3
"""Write random scenarios, with what real dbt does on them, for ConformanceTest to replay.

Each project holds many independent scenarios with the same clocks and flags, so that one `dbt build`
serves a batch of all of them. `dbt_oracle.py verify PROJECT NAME` runs one of them alone.
"""

from __future__ import annotations

import argparse
import tempfile
from datetime import datetime
from pathlib import Path
from random import Random

import yaml
from dbt_oracle import Oracle, Outcome, change_inputs, create_inputs, find, observe, record, relation, write
from random_scenario import INPUT_COLUMNS, SHARED_MACROS, RandomScenario, Yaml, runs

SCENARIOS_PER_PROJECT = 25


def generate(project: Path, random: Random, shared_runs: list[Yaml]) -> list[Yaml]:
    write(project / "dbt_project.yml", "name: random\nprofile: random\n")
    write(project / "macros/shared.sql", SHARED_MACROS)
    scenarios = []
    for number in range(SCENARIOS_PER_PROJECT):
        made = RandomScenario(f"m{number:02}", random)
        for name, content in made.files().items():
            write(project / name, content if isinstance(content, str) else yaml.safe_dump(content))
        batches = [made.batch(index, run) for index, run in enumerate(shared_runs, 1)]
        scenarios.append({"model": made.name, "columns": {made.source: INPUT_COLUMNS}, "batches": batches, "checks": []})
    return scenarios


def play(oracle: Oracle, scenarios: list[Yaml], index: int, run: Yaml) -> list[Outcome]:
    """Runs one batch of every scenario."""
    batches = [scenario["batches"][index] for scenario in scenarios]
    for batch in batches:
        for name, text in batch.get("files", {}).items():
            write(oracle.work / name, text)
    manifest, error = oracle.dbt(["parse"], {})
    if error:
        raise RuntimeError(error)
    with oracle.connect() as db:
        for scenario, batch in zip(scenarios, batches):
            if index == 0:
                create_inputs(db, manifest, scenario["columns"])
            change_inputs(db, manifest, scenario["columns"], batch, oracle.work)
    results, _ = oracle.build([], run, datetime.fromisoformat(run["now"]), {}, manifest)
    errors = {r.node.name: r.message or r.status for r in results if r.status != "success"}
    with oracle.connect() as db:
        return [
            observe(db, relation(find(manifest, name)), errors.get(f"{name}_up") or errors.get(name), {}, oracle.work)
            for name in (scenario["model"] for scenario in scenarios)
        ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path, help="gets one project for each seed")
    parser.add_argument("--seed", type=int, default=1, help="the first seed")
    parser.add_argument("--projects", type=int, default=20, help=f"each has {SCENARIOS_PER_PROJECT} scenarios")
    args = parser.parse_args()
    for seed in range(args.seed, args.seed + args.projects):
        project, random = args.folder / f"seed_{seed}", Random(seed)
        shared_runs = runs(random)
        scenarios = generate(project, random, shared_runs)
        with tempfile.TemporaryDirectory() as temp:
            oracle = Oracle(project, Path(temp).resolve())
            played = [play(oracle, scenarios, index, run) for index, run in enumerate(shared_runs)]
        for scenario, outcomes in zip(scenarios, zip(*played)):
            path = project / "scenarios" / f"{scenario['model']}.yml"
            write(path, yaml.safe_dump(scenario, sort_keys=False))
            record(path, list(outcomes))
        print(f"{project}: {len(scenarios)} scenarios of {len(shared_runs)} batches", flush=True)


if __name__ == "__main__":
    main()
