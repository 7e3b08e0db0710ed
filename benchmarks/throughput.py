"""Distinct cases a second over a whole `check --jobs 1`, against a plain `subprocess.run` loop.

The seconds are of CPU time, in all processes.
Each language runs the starter codec of `monocheck new`, except that Perl runs one with bigint.
"""

import argparse
import resource
import subprocess
import tempfile
import time
from itertools import islice
from pathlib import Path
from statistics import median

import psutil
from searching import prepared_from
from timing import ROOT, CpuClock, new_entry, print_table, timed_check

from monocheck.config.options import EFFORTS, Options
from monocheck.entries.discovery import find_entry
from monocheck.entries.load import load_submission
from monocheck.round_trips.round_trip import Codec, texts_of
from monocheck.sandbox import build
from monocheck.spec.compression import format_state
from monocheck.spec.compression.invariants import comes_back
from monocheck.strategies.generators.swarm import swarm_states

LANGUAGES = ("python", "javascript", "perl", "ruby", "java", "c", "c++", "rust", "shell")
PLAIN_SECONDS = 0.5
PLAIN_ROUNDS = 3  # before each check, and again after it
WARM_SECONDS, WARM_UP_BATCHES, BATCH = 2.0, 2, 64


def cpu_time() -> float:
    return time.process_time() + sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def plain_rates(entry: Path) -> list[float]:
    """Round trips a second by the stock commands, with no sandbox, on the check's kind of state."""
    options = Options(sandbox="limits")  # so that the commands work from outside
    programs = load_submission(find_entry(entry, options.languages), options).programs
    states, rates = swarm_states("standard", 1), []
    with (
        build(programs["encoder"], options) as encoder,
        build(programs["decoder"], options) as decoder,
    ):
        commands = [built.command(built.program.language.run, "") for built in (encoder, decoder)]
        for _ in range(PLAIN_ROUNDS):
            trips, spent = 0, 0.0
            while spent < PLAIN_SECONDS:
                text = format_state(next(states)).encode()
                data, start = text + b"\n", cpu_time()
                for command in commands:
                    data = subprocess.run(
                        command, input=data, capture_output=True, env=encoder.environment
                    ).stdout
                trips, spent = trips + 1, spent + cpu_time() - start
                assert comes_back(text, data)
            rates.append(trips / spent)
    return rates


def warm_rate(entry: Path) -> float:
    """Sealed round trips a second with no search, the sample of fresh runs included."""
    texts = texts_of(islice(swarm_states("standard", 1), BATCH))
    with prepared_from(entry, Options()) as prepared, Codec(prepared) as codec:
        for _ in range(WARM_UP_BATCHES):
            codec.trips_of_texts(texts)
        clock, trips = CpuClock(psutil.Process()), 0
        while clock.read() < WARM_SECONDS:
            trips += sum(trip.ok for trip in codec.trips_of_texts(texts))
        return trips / clock.read(exactly=True)


def compare(language: str, effort: str, repeats: int) -> list[str]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        is_perl = language == "perl"
        entry = ROOT / "benchmarks/perl-bigint" if is_perl else new_entry(folder / "it", language)
        plain, warm, checks = plain_rates(entry), warm_rate(entry), []
        for _ in range(repeats):
            checks.append(timed_check(folder, entry, "--effort", effort, "--jobs=1", "--no-reuse"))
            plain += plain_rates(entry)
    slow, fast = median(plain), median(check.cases / check.cpu_seconds for check in checks)
    return [
        "perl with bigint" if is_perl else language,
        f"{slow:,.0f}",
        *(f"{rate / slow:.1f} ×" for rate in (warm, fast)),
        f"{checks[0].cases:,}",
        f"{checks[0].cases / fast:.1f}",
        f"{median(check.own_seconds / check.cpu_seconds for check in checks):.0%}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=LANGUAGES)
    parser.add_argument("--effort", choices=EFFORTS, default="thorough")
    parser.add_argument("--repeats", type=int, default=3)
    given = parser.parse_args()
    print_table(
        ["language", "plain loop, /s", "trips alone", "a check", "cases", "seconds", "own share"],
        (compare(language, given.effort, given.repeats) for language in given.languages),
    )


if __name__ == "__main__":
    main()
