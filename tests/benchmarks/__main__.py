"""`python start.py bench [--json] [PART ...]`: Chalkdeck beside stock Voilà, in the same run."""

import argparse
import json
import os
import sys
import tempfile
from pathlib import Path

from rich.console import Console
from rich.table import Table

from tests.benchmarks import crowd, growth, opening, searches, site, taps

PARTS = {
    "taps": taps,
    "opening": opening,
    "crowd": crowd,
    "growth": growth,
    "searches": searches,
    "site": site,
}
MEASURES = {name: part.measure for name, part in PARTS.items()} | {"rushes": crowd.ten_rushes}
"""Ten rushes take eight minutes, and are run only when named."""


def main():
    parser = argparse.ArgumentParser(prog="start.py bench", description=__doc__)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(MEASURES))
    asked = parser.parse_args()
    if unknown := [name for name in asked.parts if name not in MEASURES]:
        parser.error(f"{unknown[0]} is not one of {', '.join(MEASURES)}")

    figures = []
    for name in asked.parts or PARTS:
        print(f"Measuring {name}…", file=sys.stderr)
        with tempfile.TemporaryDirectory() as folder:
            os.environ["CHALKDECK_HOME"] = folder
            figures += MEASURES[name](Path(folder))

    if asked.json:
        print(json.dumps({each.key: each.value for each in figures}))
    else:
        table = Table("Measure", "Reached", "Target", "")
        for each in figures:
            table.add_row(each.name, f"{each.value:.2f}", each.target, "missed" * each.missed)
        Console().print(table)
    return int(any(each.missed for each in figures))


if __name__ == "__main__":
    sys.exit(main())
