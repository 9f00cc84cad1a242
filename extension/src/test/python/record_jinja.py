"""Records what dbt's Jinja makes of each template in JSON-lines files, or verifies a recording.

    python record_jinja.py record|verify FILE...

A line has a "name", a "template", and perhaps a "mode": "native" (as for YAML values; the output is the value's repr)
or "parse" (forgiving undefined names). Recording adds "output" or "error". A template's top-level macros act as project
macros, and decimal(text) makes a Decimal, as a query would. Needs dbt-core.
"""

import json
import os
import sys
import time
from argparse import Namespace
from decimal import Decimal
from types import SimpleNamespace

from dbt.clients.jinja import MacroGenerator, get_rendered
from dbt.context.base import generate_base_context
from dbt.flags import set_from_args
from dbt_common.clients.jinja import extract_toplevel_blocks
from dbt_common.context import set_invocation_context


def outcome(case):
    context = generate_base_context({})
    context["decimal"] = Decimal
    mode = case.get("mode")
    try:
        # The extractor is for macro files, and misreads some valid templates, such as those with {%+.
        macro_file = case["template"] if "macro" in case["template"] else ""
        for block in extract_toplevel_blocks(macro_file, {"macro"}, collect_raw_data=False):
            macro = SimpleNamespace(name=block.block_name, macro_sql=block.full_block)
            context[macro.name] = MacroGenerator(macro, context)
        value = get_rendered(case["template"], context, capture_macros=mode == "parse", native=mode == "native")
        return {"output": repr(value) if mode == "native" else value}
    except Exception:
        return {"error": True}


def main(verb, *paths):
    os.environ["TZ"] = "UTC"
    time.tzset()
    set_invocation_context({})
    set_from_args(Namespace(), {})
    differing = 0
    for path in paths:
        with open(path, encoding="utf-8") as file:
            cases = [json.loads(line) for line in file]
        recorded = [{k: v for k, v in case.items() if k not in ("output", "error")} | outcome(case) for case in cases]
        if verb == "record":
            with open(path, "w", encoding="utf-8") as file:
                file.writelines(json.dumps(case) + "\n" for case in recorded)
        else:
            changed = [now for then, now in zip(cases, recorded) if then != now]
            differing += len(changed)
            for case in changed:
                print("differs:", json.dumps(case))
        print(f"{path}: {len(cases)} templates")
    return 1 if differing else 0


if __name__ == "__main__":
    if len(sys.argv) < 3 or sys.argv[1] not in ("record", "verify"):
        sys.exit(__doc__)
    sys.exit(main(*sys.argv[1:]))
