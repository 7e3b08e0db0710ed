"""Does the search reach the worst cases that were derived for tests/honest/codecs?

Each hunt runs the real search through the real runner. It is stopped from outside once it has
reached the derived size, which it is never told. Then `monocheck check`, at the default effort,
gets the same codec with a claim one bit too low. Exits with 1 after any miss.
"""

import argparse
import shutil
import sys
import tempfile
import time
import tomllib
from pathlib import Path
from statistics import median
from typing import NamedTuple

from searching import prepared_from, search
from timing import print_table, verdicts

from monocheck.config.options import Options

CODECS = Path(__file__).parent.parent / "tests" / "honest" / "codecs"
COLUMNS = ("codec", "language", "worst case", "reached", "cases", "seconds", "refuted by `check`")


class Hunt(NamedTuple):
    bits: int
    cases: int
    seconds: float


def hunt(folder: Path, worst: int, options: Options) -> Hunt:
    """The seconds include building the codec and starting its sandboxes."""
    start = time.perf_counter()
    with prepared_from(folder, options) as prepared:
        found = search(prepared, claimed_bits=worst - 1)
        return Hunt(found.bits, found.cases, time.perf_counter() - start)


def is_refuted(folder: Path, claim: int, seed: int) -> bool:
    with tempfile.TemporaryDirectory() as home:
        copy = shutil.copytree(folder, Path(home, folder.name))
        (copy / "submission.toml").write_text(f"claimed_bits = {claim}\n")
        (entry,) = verdicts([copy], seed)
    return bool(entry["claim"] == "refuted")


def measure(folder: Path, arguments: argparse.Namespace, missed: list[Path]) -> tuple[str, ...]:
    """The codec's row."""
    worst = tomllib.loads((folder / "expected.toml").read_text())["worst_bits"]
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.seeds)
    hunts = [
        hunt(folder, worst, Options(seed=seed, hunt_seconds=arguments.seconds)) for seed in seeds
    ]
    misses = [each.bits for each in hunts if each.bits != worst]
    checks = [] if arguments.no_check else [is_refuted(folder, worst - 1, seed) for seed in seeds]
    cases, seconds = [each.cases for each in hunts], [each.seconds for each in hunts]
    suffix = next(folder.glob("encoder.*")).suffix
    missed += [folder] * bool(misses or not all(checks))
    return (
        folder.name,
        next(name for name, each in Options().languages.items() if suffix in each.extensions),
        f"{worst} bits",
        f"{len(hunts) - len(misses)} of {len(hunts)}" + (f" (also {misses})" if misses else ""),
        f"{median(cases):,.0f} ({max(cases):,})",
        f"{median(seconds):.1f} ({max(seconds):.1f})",
        f"{sum(checks)} of {len(checks)}" if checks else "not run",
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="codecs to measure (default: all)")
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=30, help="the limit of one hunt")
    parser.add_argument("--no-check", action="store_true", help="hunt only")
    arguments = parser.parse_args()
    known = sorted(file.parent.name for file in CODECS.glob("*/expected.toml"))
    if unknown := set(arguments.names) - set(known):
        parser.error(f"no codec named {min(unknown)}: choose from {', '.join(known)}")

    missed: list[Path] = []
    rows = (measure(CODECS / name, arguments, missed) for name in arguments.names or known)
    print_table(COLUMNS, rows)
    print("Cases and seconds are those of one hunt on one core: the median, and the most.")
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
