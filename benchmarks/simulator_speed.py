"""The fast simulator against a plain C loop on one core, and against a parallel control on two.

The control is two one-thread processes with half of the rolls each. They share nothing, so their
speed-up is all that this machine gives. Exits with 1 if a target is missed.
"""

import argparse
import re
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from timing import print_table

from monocheck.config.languages import LANGUAGES
from monocheck.spec.odds import long_run_odds

HERE = Path(__file__).parent
FAST_SOURCE = HERE.parent / "implementations" / "fast-simulator" / "simulator.c"
PLAIN_SOURCE = HERE / "plain_loop.c"

SIDES = 4
LEAST_ROLLS = 10_000_000
# Room for a shuffle and for the noise of half of LEAST_ROLLS.
TOLERANCE = 0.0015
ONE_CORE_TARGET, TWO_CORE_TARGET = 2.0, 0.9

Command = list[object]


def build(source: Path, folder: Path) -> Path:
    program = folder / source.stem
    words = shlex.split(LANGUAGES["c"].build.replace("{flags}", ""))
    subprocess.run([word.format(source=source, program=program) for word in words], check=True)
    return program


def seconds(commands: list[Command]) -> float:
    """The wall time of the commands side by side. A wrong answer has no speed."""
    start = time.perf_counter()
    processes = [
        subprocess.Popen(
            [*map(str, command)], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
        for command in commands
    ]
    outputs = [process.communicate()[0] for process in processes]
    elapsed = time.perf_counter() - start
    for command, output in zip(commands, outputs, strict=True):
        odds = [float(percent) / 100 for percent in re.findall(r"([\d.]+)%", output)]
        pairs = zip(odds, long_run_odds(SIDES), strict=True)
        if max(abs(got - due) for got, due in pairs) > TOLERANCE:
            sys.exit(f"{command[0]} printed wrong odds")
    return elapsed


def measure(rolls: int, repeats: int) -> dict[str, list[float]]:
    with tempfile.TemporaryDirectory() as folder:
        plain, fast = (build(source, Path(folder)) for source in (PLAIN_SOURCE, FAST_SOURCE))
        ways: dict[str, list[Command]] = {
            "plain C loop": [[plain, SIDES, rolls]],
            "fast simulator, one thread": [[fast, SIDES, rolls, 1]],
            "fast simulator, two threads": [[fast, SIDES, rolls, 2]],
            "control: two processes": [[fast, SIDES, rolls // 2, 1]] * 2,
        }
        # The ways take turns, so a change in the machine's load reaches them all.
        rounds = [{way: seconds(ways[way]) for way in ways} for _ in range(repeats)]
    return {way: [times[way] for times in rounds] for way in ways}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rolls", type=float, default=1e9, help="for each run (default: 1e9)")
    parser.add_argument("--repeats", type=int, default=5, help="runs for a median (default: 5)")
    arguments = parser.parse_args()
    if not LEAST_ROLLS <= arguments.rolls <= 1e15 or arguments.repeats < 1:
        parser.error("--rolls must be 1e7 to 1e15, and --repeats at least 1")
    rolls = int(arguments.rolls)

    times = measure(rolls, arguments.repeats)
    medians = {way: statistics.median(runs) for way, runs in times.items()}
    print_table(
        [f"{rolls:,} rolls of 2d{SIDES}", "median, s", "range, s", "million rolls a second"],
        (
            [
                way,
                f"{median:.2f}",
                f"{min(runs):.2f} to {max(runs):.2f}",
                f"{rolls / median / 1e6:,.0f}",
            ]
            for (way, median), runs in zip(medians.items(), times.values(), strict=True)
        ),
    )
    plain, one, two, control = medians.values()
    two_cores = (
        f"two-core speed-up ({one / two:.2f} ×) against the control's ({one / control:.2f} ×)"
    )
    print_table(
        ["ratio", "measured", "target"],
        [
            ["one thread against the plain loop", f"{plain / one:.1f} ×", f"{ONE_CORE_TARGET:g} ×"],
            [two_cores, f"{control / two:.0%}", f"{TWO_CORE_TARGET:.0%}"],
        ],
    )
    return int(plain / one < ONE_CORE_TARGET or control / two < TWO_CORE_TARGET)


if __name__ == "__main__":
    sys.exit(main())
