"""A contest of 10 and then 100 mixed entries: the first run, a rerun, and three shards."""

import argparse
import shutil
import subprocess
import tempfile
from pathlib import Path

from timing import MONOCHECK, ROOT, new_entry, print_table, timed_check

from monocheck.config.options import EFFORTS

STARTERS = [
    *(("codec", language) for language in ("python", "c", "javascript", "perl", "ruby")),
    *(("simulator", language) for language in ("python", "c")),
]
BUNDLED = ("mixed-radix", "optimal", "markov-chain")


def lay_out(folder: Path, copies: int) -> None:
    """So many copies of the same ten entries."""
    first = folder / "implementations" / "team-0"
    for kind, language in STARTERS:
        new_entry(first / f"{language}-{kind}", language, kind)
    for name in BUNDLED:
        shutil.copytree(ROOT / "implementations" / name, first / name)
    for team in range(1, copies):
        shutil.copytree(first, first.with_name(f"team-{team}"))


def table_of(folder: Path, *results: str) -> str:
    return subprocess.run(
        [*MONOCHECK, "report", *results], cwd=folder, capture_output=True, text=True, check=True
    ).stdout


def shards_agree(folder: Path, effort: str) -> bool:
    check = [*MONOCHECK, "check", "--seed=1", effort, "--no-reuse"]
    runs = {"whole.json": [], **{f"{i}.json": [f"--shard={i}/3"] for i in (1, 2, 3)}}
    for file, flags in runs.items():
        subprocess.run(
            [*check, *flags, f"--json={file}"], cwd=folder, capture_output=True, check=True
        )
    return table_of(folder, "whole.json") == table_of(folder, "1.json", "2.json", "3.json")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--effort", choices=EFFORTS, default="quick")
    parser.add_argument("--copies", type=int, default=10)
    given = parser.parse_args()
    effort = f"--effort={given.effort}"
    with tempfile.TemporaryDirectory() as name:
        small, large = Path(name, "small"), Path(name, "large")
        lay_out(small, 1)
        lay_out(large, given.copies)
        few, many = timed_check(small, effort), timed_check(large, effort)
        with (large / "implementations/team-0/python-codec/decoder.py").open("a") as source:
            source.write("# edited\n")
        again = timed_check(large, effort)
        reused = sum(entry["reused"] for entry in again.entries)
        rows = [
            (f"{len(few.entries)} entries", few.seconds, ""),
            (f"{len(many.entries)} entries", many.seconds, f"{many.seconds / few.seconds:.1f} ×"),
            (f"again, {reused} reused", again.seconds, f"{again.seconds / many.seconds:.3f} ×"),
        ]
        headings = ["run", "seconds", "against the row above"]
        print_table(headings, ((run, f"{seconds:.1f}", ratio) for run, seconds, ratio in rows))
        print(f"Three merged shards give the table of one run: {shards_agree(small, effort)}")


if __name__ == "__main__":
    main()
