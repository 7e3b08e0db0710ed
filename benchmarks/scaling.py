"""How the time and memory of `check` on a Python codec change with the effort and with the jobs.

The control for two jobs is two separate one-job checks side by side. They share nothing, so their
speed-up is all that this machine gives.
"""

import argparse
import shutil
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

from timing import ROOT, Timed, print_table, timed_check

from monocheck.config.options import EFFORTS


def check(folder: Path, path: str, effort: str, jobs: int) -> Timed:
    return timed_check(folder, path, "--effort", effort, "--jobs", jobs, "--no-reuse")


def by_effort(runs: dict[str, list[Timed]]) -> Iterator[list[str]]:
    usual = median(run.seconds for run in runs["ci"])
    for effort, timed in runs.items():
        seconds = median(run.seconds for run in timed)
        peak = max(run.peak_bytes for run in timed) / 1e6
        yield [
            effort,
            f"{timed[0].cases:,}",
            f"{seconds:.1f}",
            f"{seconds / usual:.2f} ×",
            f"{peak:.0f}",
        ]


def by_jobs(folder: Path, cases: int, repeats: int) -> Iterator[list[str]]:
    (folder / "monocheck.toml").write_text(f"[languages.python]\ncases = {cases}\n")
    controls, lanes, entries = [], [], []
    for _ in range(repeats):
        alone = check(folder, "a", "ci", 1).seconds
        with ThreadPoolExecutor(2) as pool:
            both = pool.map(lambda path: check(folder, path, "ci", 1).seconds, "ab")
            controls.append(2 * alone / max(both))
        lanes.append(alone / check(folder, "a", "ci", 2).seconds)
        entries.append(2 * alone / check(folder, ".", "ci", 2).seconds)
    for name, gains in {
        "the control": controls,
        "one entry": lanes,
        "two entries": entries,
    }.items():
        yield [name, f"{median(gains):.2f} ×", f"{median(gains) / median(controls):.0%}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entry", type=Path, default=ROOT / "implementations" / "mixed-radix")
    parser.add_argument("--cases", type=int, default=48_000, help="for comparing the jobs")
    parser.add_argument("--repeats", type=int, default=3)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for copy in "ab":
            shutil.copytree(given.entry, folder / copy)
        runs = {e: [check(folder, "a", e, 1) for _ in range(given.repeats)] for e in EFFORTS}
        print_table(["effort", "cases", "seconds", "against ci", "peak MB"], by_effort(runs))
        rows = by_jobs(folder, given.cases, given.repeats)
        print_table(["two jobs", "speed-up", "of the control's"], rows)


if __name__ == "__main__":
    main()
