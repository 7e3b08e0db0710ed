"""Measure the tables of docs/figures.md, print them and write them into that page."""

import argparse
import sys
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks import ROOT
from benchmarks.jobs import soak, verdicts
from benchmarks.page import Table, replaced
from benchmarks.running import Plan, add_shared_options
from benchmarks.tables import (
    false_alarms,
    generated_encoders,
    proofs,
    search,
    simulator_speed,
    simulators,
    smallest_error,
    throughput,
)

PAGE = ROOT / "docs" / "figures.md"
TABLES: dict[str, Callable[[Plan], Table]] = {
    "wrong-codecs": search.wrong_codecs,
    "worst-cases": search.worst_cases,
    "stages": search.stages,
    "proofs": proofs.measure,
    "generated-encoders": generated_encoders.measure,
    "simulators": simulators.measure,
    "false-alarms": false_alarms.measure,
    "smallest-error": smallest_error.measure,
    "throughput": throughput.measure,
    "simulator-speed": simulator_speed.measure,
}
JOBS = {"soak": soak.main, "verdicts": verdicts.main}


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks",
        description=__doc__,
        epilog=f"The jobs {' and '.join(JOBS)} run only by name, and have their own --help. "
        "The exit status is 1 if an honest entry failed or a bound was too low.",
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(TABLES)}")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--scale",
        type=float,
        default=1,
        help="multiply the size of each sample; under 1, only a --page that is named is written",
    )
    parser.add_argument("--page", type=Path, help="write the tables here (default: the figures)")
    add_shared_options(parser)
    given = parser.parse_args(arguments)
    if unknown := set(given.names) - set(TABLES):
        parser.error(f"no table is named {min(unknown)}: choose from {', '.join(TABLES)}")
    if not given.scale > 0 or given.seed < 0:
        parser.error("--scale must be over 0, and --seed at least 0")
    given.names = given.names or list(TABLES)
    given.page = given.page or (PAGE if given.scale >= 1 else None)
    try:
        for name in given.names if given.page else ():
            replaced(given.page.read_text(encoding="utf-8"), name, "")
    except (OSError, LookupError) as error:
        parser.error(f"{given.page}: {error}")
    return given


def main(arguments: list[str]) -> int:
    if arguments and arguments[0] in JOBS:
        return JOBS[arguments[0]](arguments[1:])
    given = parse(arguments)
    if given.dry_run:
        return 0
    plan, faults = Plan(given.seed, given.scale, given.jobs), []
    for name in given.names:
        start = time.monotonic()
        table = TABLES[name](plan)
        print(f"{name}, in {time.monotonic() - start:.0f} s\n\n{table.markdown()}\n", flush=True)
        faults += [f"{name}: {fault}" for fault in table.faults]
        if given.page:
            text = replaced(given.page.read_text(encoding="utf-8"), name, table.markdown())
            given.page.write_text(text, encoding="utf-8")
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
