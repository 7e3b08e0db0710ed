"""The benchmarks, which `monocheck bench` runs through pytest-benchmark. No check collects them."""

import time
from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

import pytest
from msgspec.structs import asdict, replace
from pytest_benchmark.fixture import BenchmarkFixture
from pytest_benchmark.stats import Stats

from monocheck.conformance.speed.timing import BENCH, Bench
from monocheck.conformance.speed.workloads import Workload, Workloads, empty_like, workloads
from monocheck.entries.load import load_submission
from monocheck.results.model import Timing

_ROLES = {"codec": ("encoder", "decoder"), "simulator": ("simulator",)}


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    entries = metafunc.config.stash[BENCH].entries
    cases = [(path, role) for path, entry in entries.items() for role in _ROLES[str(entry.kind)]]
    metafunc.parametrize(("path", "role"), cases, scope="module")


@pytest.fixture(scope="module")
def bench(pytestconfig: pytest.Config) -> Bench:
    return pytestconfig.stash[BENCH]


@pytest.fixture(scope="module")
def programs(bench: Bench, path: str) -> Iterator[dict[str, Workloads]]:
    """Built once for all of an entry's benchmarks."""
    with workloads(load_submission(bench.entries[path], bench.options), bench.options) as ready:
        yield ready


class _Rounds(NamedTuple):
    """The seconds of one run, round by round."""

    program: list[float]
    empty: list[float]  # none if there is no empty program to compare with

    def add_work_to(self, timing: Timing) -> Timing:
        if not self.empty:
            return timing
        work = [own - empty for own, empty in zip(self.program, self.empty, strict=True)]
        return replace(timing, work_seconds=max(median(work), 0.0), work_iqr_seconds=_iqr(work))


def _iqr(seconds: list[float]) -> float:
    stats = Stats()  # type: ignore[no-untyped-call]
    stats.data = seconds
    return float(stats.iqr)


def _seconds_of(workload: Workload) -> float:
    started = time.perf_counter()
    workload.run()
    return time.perf_counter() - started


def _time(benchmark: BenchmarkFixture, bench: Bench, workload: Workload) -> _Rounds:
    """Each round follows one of an empty program, so that the machine's drift cancels."""
    with empty_like(workload, bench.options) as empty:
        baseline: list[float] = []

        def time_the_empty_program() -> None:
            if empty:
                baseline.append(_seconds_of(empty))

        rounds = bench.rounds_for(_seconds_of(workload))
        benchmark.pedantic(workload.run, setup=time_the_empty_program, rounds=rounds)  # type: ignore[no-untyped-call]
    assert benchmark.stats
    runs = benchmark.extra_info["runs_per_round"] = workload.runs_per_round
    return _Rounds(
        *([each / runs for each in times] for times in (benchmark.stats["data"], baseline))
    )


def test_speed(
    benchmark: BenchmarkFixture, bench: Bench, programs: dict[str, Workloads], path: str, role: str
) -> None:
    """A fresh process, start-up included."""
    if role not in programs:
        pytest.skip("an encoder alone")
    workload, benchmark.group = programs[role].fresh, role
    rounds = _time(benchmark, bench, workload)
    seconds = median(rounds.program)
    timing = Timing(
        seconds,
        len(rounds.program),
        workload.peak_bytes,
        median(rounds.empty) if rounds.empty else None,
        workload.rolls / seconds if workload.rolls else None,
        iqr_seconds=_iqr(rounds.program),
        start_up_iqr_seconds=_iqr(rounds.empty) if rounds.empty else None,
    )
    _record(benchmark, bench, path, role, rounds.add_work_to(timing))


def test_work(
    benchmark: BenchmarkFixture, bench: Bench, programs: dict[str, Workloads], path: str, role: str
) -> None:
    """A codec's work is lost in the noise of its start-up, so it is timed again, warm."""
    timing = bench.timings.get(path, {}).get(role)
    if timing is None or (workload := programs[role].warm) is None:
        pytest.skip("the fresh runs' figure is used")
    benchmark.group = f"{role}, warm"
    rounds = _time(benchmark, bench, workload)
    _record(benchmark, bench, path, role, rounds.add_work_to(timing))


def _record(
    benchmark: BenchmarkFixture, bench: Bench, path: str, role: str, timing: Timing
) -> None:
    benchmark.extra_info.update(asdict(timing))
    bench.timings.setdefault(path, {})[role] = timing
