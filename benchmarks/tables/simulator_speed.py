"""The fast simulator against a plain C loop on one core, and against a parallel control on two.

The control is two one-thread processes with half of the rolls each. They share nothing, so their
speed-up is all that this machine gives.
"""

import re
import shlex
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from benchmarks import ROOT
from benchmarks.page import Table, machine
from benchmarks.running import Plan
from monocheck.config.languages import LANGUAGES
from monocheck.spec.odds import long_run_odds

FAST_SOURCE = ROOT / "implementations" / "fast-simulator" / "simulator.c"
PLAIN_SOURCE = Path(__file__).parent / "plain_loop.c"

SIDES = 4
ROLLS, LEAST_ROLLS = 500_000_000, 10_000_000
REPEATS = 3
# Room for a shuffle and for the noise of half of LEAST_ROLLS.
TOLERANCE = 0.0015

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
            raise RuntimeError(f"{command[0]} printed wrong odds")
    return elapsed


def timings(rolls: int, repeats: int) -> dict[str, list[float]]:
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


def measure(plan: Plan) -> Table:
    rolls = max(plan.count(ROLLS), LEAST_ROLLS)
    times = timings(rolls, REPEATS)
    medians = {way: statistics.median(runs) for way, runs in times.items()}
    plain = medians["plain C loop"]
    return Table(
        ["program", "median, s", "range, s", "million rolls a second", "against the plain loop"],
        [
            [
                *(way, f"{median:.2f}", f"{min(times[way]):.2f} to {max(times[way]):.2f}"),
                *(round(rolls / median / 1e6), f"{plain / median:.1f} ×"),
            ]
            for way, median in medians.items()
        ],
        f"{REPEATS} runs each of {rolls:,} rolls of 2d{SIDES}. {machine()}",
    )
