"""What the benchmarks share: sizing a sample, spreading it over cores, and the real command."""

import argparse
import json
import math
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import psutil

from monocheck.faults import TRACEBACKS

_POLL_SECONDS = 0.1  # adding up the CPU time costs milliseconds
_LAST_LINES = 20

Result = dict[str, Any]  # one entry of a results file
_Item = TypeVar("_Item")
_Answer = TypeVar("_Answer")


def positive(text: str) -> int:
    if (number := int(text)) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return number


def add_shared_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--jobs", type=positive, default=os.cpu_count() or 1, help="cores to use")
    parser.add_argument("--dry-run", action="store_true", help="check the arguments, and stop")


def in_parallel(
    function: Callable[[_Item], _Answer], items: Iterable[_Item], jobs: int
) -> Iterator[_Answer]:
    """The answers in order. A process works on one item at a time, so it can time that item."""
    if jobs == 1:
        yield from map(function, items)
    else:
        with ProcessPoolExecutor(jobs) as pool:
            yield from pool.map(function, items)


class Plan(NamedTuple):
    seed: int
    scale: float  # of every sample
    jobs: int

    def count(self, usual: int) -> int:
        return math.ceil(usual * self.scale)

    def sample(self, items: Sequence[_Item]) -> list[_Item]:
        """Evenly spaced, and all of them at the usual scale."""
        size = min(self.count(len(items)), len(items))
        return [items[at * len(items) // size] for at in range(size)]

    def map(self, function: Callable[[_Item], _Answer], items: Iterable[_Item]) -> list[_Answer]:
        return list(in_parallel(function, items, self.jobs))


def children_seconds() -> float:
    """The CPU time of the processes that this one has waited for."""
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def _seconds_so_far(process: psutil.Process) -> float:
    total = 0.0
    with suppress(psutil.Error):
        for each in (process, *process.children(recursive=True)):
            with suppress(psutil.Error):
                total += sum(each.cpu_times()[:4])
    return total


def _cpu_seconds_until_exit(process: psutil.Popen) -> float:
    """With all that it starts. A killed sandbox takes its time with it, so this keeps adding."""
    before, last, seconds = children_seconds(), 0.0, 0.0
    while process.poll() is None:
        total = _seconds_so_far(process)
        seconds, last = seconds + max(total - last, 0), total
        time.sleep(_POLL_SECONDS)
    return max(seconds, children_seconds() - before)


class Monocheck(NamedTuple):
    """The real command."""

    python: str = sys.executable
    variables: Mapping[str, str] = {}

    def run(self, *arguments: object, settings: str = "") -> "Finished":
        """On one entry and one core, in an empty folder, so that no saved finding helps."""
        command = [self.python, "-P", "-m", "monocheck", *map(str, arguments)]
        command += ["--jobs=1", "--json=results.json"]
        with tempfile.TemporaryDirectory() as name, tempfile.TemporaryFile("w+") as errors:
            home = Path(name)
            if settings:
                (home / "monocheck.toml").write_text(settings)
            # With a cache of its own, it reuses no result.
            env = {**os.environ, **self.variables, "XDG_CACHE_HOME": str(home / "cache")}
            with psutil.Popen(
                command, cwd=home, env=env, stdout=subprocess.DEVNULL, stderr=errors
            ) as process:
                seconds = _cpu_seconds_until_exit(process)
            tracebacks = [file.read_text() for file in home.glob(f".monocheck/{TRACEBACKS}/*")]
            errors.seek(0)
            last_lines = errors.read().splitlines()[-_LAST_LINES:]
            file = home / "results.json"
            entries = json.loads(file.read_text())["submissions"] if file.exists() else []
        stopped = {"id": "monocheck.stopped", "outcome": "fail", "message": "it wrote no results"}
        no_result = {"verdict": "incomplete", "checks": [stopped | {"details": last_lines}]}
        return Finished(entries[0] if entries else no_result, seconds, tracebacks)


class Finished(NamedTuple):
    result: Result
    cpu_seconds: float
    tracebacks: list[str]  # of monocheck's own faults

    @property
    def verdict(self) -> str:
        return self.result["verdict"]

    def checks(self, outcome: str) -> list[Result]:
        return [each for each in self.result["checks"] if each["outcome"] == outcome]

    @property
    def complaint(self) -> str:
        failures = (f"{each['id']}: {each['message']}" for each in self.checks("fail"))
        return "; ".join(failures) or self.verdict


def new_entry(folder: Path, language: str, kind: str = "codec") -> Path:
    arguments = ["new", str(folder), "--language", language, "--kind", kind]
    command = [sys.executable, "-P", "-m", "monocheck", *arguments]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return folder
