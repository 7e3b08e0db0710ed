"""The search on the codecs in `benchmarks/rare`, which were written without sight of it.

A wrong one is searched at `--effort ci`, and is caught when fresh processes lose a state. An
honest one is hunted until its output is as large as that of its `worst.txt`. The search is shown
neither that file nor a `witness.txt`.
"""

import argparse
from pathlib import Path

import psutil
from searching import prepared_from, search
from timing import ROOT, CpuClock, print_table

from monocheck.config.options import Options
from monocheck.round_trips.round_trip import Codec
from monocheck.search.feedback import Sample, Sizes
from monocheck.search.scheduler import STAGES
from monocheck.spec.compression import State, parse_state

RARE = ROOT / "benchmarks" / "rare"
_A_DAY = 86_400  # a hunt is ended by its CPU time, and not by the clock


def wrong_row(folder: Path, given: argparse.Namespace, clock: CpuClock) -> list[object]:
    stages = [row for row in STAGES if row.source not in given.without]
    with prepared_from(folder, Options(seed=given.seed)) as prepared:
        found = search(prepared, None, stages, gives_up=lambda _: clock.read() > _A_DAY)
    return [f"caught by {found.found_by}" if found.found_by else "MISSED", f"{found.cases:,}"]


def honest_row(folder: Path, given: argparse.Namespace, clock: CpuClock) -> list[object]:
    stages = [row for row in STAGES if row.source not in given.without]
    states = [parse_state((folder / "worst.txt").read_text()), State()]
    with prepared_from(folder, Options(seed=given.seed, hunt_seconds=_A_DAY)) as prepared:
        sizes = Sizes(prepared.submission.manifest.output)
        with Codec(prepared) as codec:
            sizes.add([Sample(trip.state, trip.output) for trip in codec.trips(states)])
        end = clock.read(exactly=True) + given.seconds
        found = search(
            prepared, sizes.largest_bits - 1, stages, gives_up=lambda _: clock.read() > end
        )
    short = sizes.largest_bits - found.bits
    outcome = f"{short} bits SHORT" if short > 0 else f"reached by {found.found_by}"
    return [outcome if found.bits else "LOST A STATE", f"{found.cases:,}"]


def row(folder: Path, given: argparse.Namespace) -> list[object]:
    clock = CpuClock(psutil.Process())
    measure = honest_row if (folder / "worst.txt").exists() else wrong_row
    cells = measure(folder, given, clock)
    suffix = next(folder.glob("encoder.*")).suffix
    return [folder.name, suffix, *cells, f"{clock.read(exactly=True):.0f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folders", nargs="*", type=Path, help="default: all of benchmarks/rare")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=30, help="of CPU time, for one hunt")
    parser.add_argument("--without", action="append", default=[], metavar="STAGE")
    given = parser.parse_args()
    folders = given.folders or sorted(RARE.glob("*/*/"), key=lambda f: f.parent.name != "wrong")
    rows = (row(folder, given) for folder in folders)
    print_table(["codec", "in", "outcome", "cases", "CPU seconds"], rows)


if __name__ == "__main__":
    main()
