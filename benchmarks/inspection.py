"""Solutions that print only their answer: their verdicts, and what it costs to look inside them.

With --cost, each is checked in a process of its own. The cost is the CPU time of that check which
goes on looking inside, with its builds, sandboxes and statistics. The allowance is 3 plain runs
and 5 s.
"""

import argparse
import json
import os
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir, redirect_stdout, suppress
from multiprocessing import get_context
from pathlib import Path
from typing import Any
from unittest.mock import patch

import psutil
from timing import ROOT, Result, print_table, verdicts

SOLUTIONS = ROOT / "benchmarks" / "solutions"
OUTCOMES = ("trace", "odds", "answer", "skipped", "fail")  # a pass goes by its evidence


def cause(result: Result) -> str:
    lines = [line for each in result["checks"][::-1] for line in each["details"]]
    return next((line.partition(": ")[2] for line in lines if line.startswith("likely cause")), "")


def due(folder: Path) -> str:
    return "pass" if folder.parent.name == "honest" else "fail"


def cpu_seconds(processes: Sequence[psutil.Process]) -> float:
    """With that of the children that they have waited for."""
    total = 0.0
    for process in processes:
        with suppress(psutil.Error):
            total += sum(process.cpu_times()[:4])
    return total


def timed_check(folder: Path, flags: Sequence[str]) -> tuple[Result, list[str]]:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the command sets it, before NumPy loads
    from monocheck import cli
    from monocheck.sandbox.sandbox import Sandbox
    from monocheck.simulator import gather

    inspect, stop, stopped, costs = gather._inspect, Sandbox.stop, [], []

    def counted_stop(sandbox: Sandbox) -> str:
        """The time spent in a process namespace does not reach its parent."""
        stopped.append(cpu_seconds(psutil.Process(sandbox.pid).children(recursive=True)))
        return stop(sandbox)

    def spent() -> float:
        running = psutil.Process().children(recursive=True)
        return time.process_time() + sum(stopped) + cpu_seconds(running)

    def timed(*given: Any, **named: Any) -> None:
        start, plain = spent(), given[-1].cpu_seconds
        inspect(*given, **named)
        added = spent() - start
        costs.extend([f"{plain:.2f}", f"{added:.1f}", f"{added / (3 * plain + 5):.0%}"])

    with tempfile.TemporaryDirectory() as scratch, chdir(scratch), open(os.devnull, "w") as nowhere:
        sys.argv = ["monocheck", "check", str(folder), *flags, "--jobs=1", "--json=results.json"]
        with (
            patch.object(gather, "_inspect", timed),
            patch.object(Sandbox, "stop", counted_stop),
            redirect_stdout(nowhere),
            suppress(SystemExit),
        ):
            cli.main()
        return json.loads(Path("results.json").read_text())["submissions"][0], costs


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, default=sorted(SOLUTIONS.glob("*/*")))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", default="ci")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--cost", action="store_true", help="also time the looking")
    mode.add_argument("--seeds", type=int, help="count the verdicts on each of so many seeds")
    given, misjudged = parser.parse_args(), []
    folders = {folder.name: folder.resolve() for folder in given.folders}

    def noted(result: Result) -> Result:
        if result["verdict"] not in (due(folders[result["name"]]), "skipped"):
            misjudged.append(result["name"])
            print(json.dumps(result["checks"], indent=1), file=sys.stderr)
        return result

    def solution_row(folder: Path) -> list[object]:
        if given.cost:
            flags = [f"--effort={given.effort}", f"--seed={given.seed}"]
            with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
                result, costs = fresh.submit(timed_check, folder, flags).result()
        else:
            (result,), costs = verdicts([folder], given.seed, given.effort), []
        found = noted(result)["evidence"] or cause(result)
        return [folder.name, due(folder), result["verdict"], found, *costs]

    def seed_row(seed: int) -> list[object]:
        results = map(noted, verdicts(folders.values(), seed, given.effort))
        counts = Counter(each["evidence"] or each["verdict"] for each in results)
        return [seed, *(counts[heading] for heading in OUTCOMES)]

    if given.seeds:
        seeds = range(given.seed, given.seed + given.seeds)
        print_table(["seed", *OUTCOMES], map(seed_row, seeds))
    else:
        costs = ["plain run, s", "looking, s", "of the allowance"] * given.cost
        headings = ["solution", "due", "verdict", "evidence or cause", *costs]
        print_table(headings, map(solution_row, folders.values()))
    print(f"Misjudged: {', '.join(misjudged) or 'none'}")
    return int(bool(misjudged))


if __name__ == "__main__":
    sys.exit(main())
