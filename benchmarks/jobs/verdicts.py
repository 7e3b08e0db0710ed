"""Check entries of the corpus through the real command, and say which verdicts are not as due.

To compare two commits, run it on each, and give the second run the first one's file as --against.
The exit status is 1 if a verdict is not as due or, with --against, if one has changed.
"""

import argparse
import os
import subprocess
import sys
from functools import partial
from pathlib import Path
from statistics import median

import msgspec

from benchmarks.running import Monocheck, add_shared_options, in_parallel
from corpus import Example, example, examples
from monocheck.config.options import EFFORTS

_TELLING_RATIO, _TELLING_SECONDS = 1.5, 2  # a smaller change in one check's time may be noise


class Record(msgspec.Struct, frozen=True):
    """One check of one entry."""

    name: str
    seed: int
    verdict: str
    failed: list[str]  # the ids of checks
    warned: list[str]
    cpu_seconds: float

    @property
    def outcome(self) -> str:
        failed = f" ({', '.join(self.failed)})" if self.failed else ""
        return self.verdict + failed + (f", warns of {', '.join(self.warned)}" * bool(self.warned))

    @property
    def label(self) -> str:
        return f"{self.name}, seed {self.seed}"


class Verdicts(msgspec.Struct):
    source: str  # the folder of the monocheck that ran
    flags: list[str]
    records: list[Record]


def _check(task: tuple[str, int], monocheck: Monocheck, flags: list[str]) -> Record:
    name, seed = task
    run = monocheck.run("check", example(name).path, f"--seed={seed}", *flags)
    failed, warned = (sorted(each["id"] for each in run.checks(kind)) for kind in ("fail", "warn"))
    return Record(name, seed, run.verdict, failed, warned, round(run.cpu_seconds, 2))


def _not_as_due(record: Record) -> str | None:
    due = example(record.name).expected
    named = record.failed if due.verdict == "fail" else record.warned
    is_as_due = record.verdict == due.verdict and (not due.check or due.check in named)
    if is_as_due or record.verdict == "skipped":
        return None
    check = f" ({due.check} must {due.outcome})" if due.check else ""
    return f"{record.label}: {record.outcome}; due: {due.verdict}{check}"


def _print_list(heading: str, lines: list[str]) -> None:
    print("\n  ".join([f"\n{heading}: {len(lines)}", *lines]))


def _report(found: Verdicts) -> bool:
    """Whether all is as due."""
    wrong = [line for record in found.records if (line := _not_as_due(record))]
    seconds = sum(record.cpu_seconds for record in found.records)
    print(f"\n{len(found.records)} checks by {found.source}, in {seconds:.0f} s of CPU time")
    _print_list("Skipped", [each.label for each in found.records if each.verdict == "skipped"])
    _print_list("Not as due", wrong)
    return not wrong


def _compare(earlier: Verdicts, found: Verdicts) -> bool:
    """Whether they have checks in common, and the same verdict and failing checks in each."""
    old = {record.label: record for record in earlier.records}
    pairs = [(old[new.label], new) for new in found.records if new.label in old]
    print(f"\n{len(pairs)} checks in common with the {len(old)} by {earlier.source}")
    if earlier.flags != found.flags:
        print(f"The flags differ: {' '.join(earlier.flags)}, and now {' '.join(found.flags)}")
    changed, warnings, times = [], [], []
    for was, now in pairs:
        if was.outcome != now.outcome:
            is_changed = (was.verdict, was.failed) != (now.verdict, now.failed)
            lines = changed if is_changed else warnings
            lines.append(f"{now.label}: {now.outcome}; was: {was.outcome}")
        least, most = sorted((was.cpu_seconds, now.cpu_seconds))
        if most > max(least * _TELLING_RATIO, least + _TELLING_SECONDS):
            times.append(f"{now.label}: {now.cpu_seconds:.1f} s; was: {was.cpu_seconds:.1f} s")
    _print_list("Changed verdicts", changed)
    _print_list("Changed warnings", warnings)
    _print_list("Changed times", times)
    if timed := [(was.cpu_seconds, now.cpu_seconds) for was, now in pairs if was.cpu_seconds]:
        before, after = map(sum, zip(*timed, strict=True))
        usual = median(now / was for was, now in timed)
        print(f"\nCPU time: {after / before:.2f} × in all, and {usual:.2f} × at the median")
    return bool(pairs) and not changed


def _read(name: str) -> Verdicts:
    try:
        return msgspec.json.decode(Path(name).read_bytes(), type=Verdicts)
    except (OSError, msgspec.DecodeError) as error:
        raise argparse.ArgumentTypeError(f"{name}: {error}") from None


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m benchmarks verdicts", description=__doc__)
    parser.add_argument("names", nargs="*", help="only these entries and groups")
    file = parser.add_mutually_exclusive_group(required=True)
    file.add_argument("--json", type=Path, metavar="FILE", help="write the verdicts here")
    file.add_argument("--read", metavar="FILE", help="run nothing, and report on this file")
    parser.add_argument("--against", metavar="FILE", help="the verdicts of an earlier run")
    parser.add_argument("--seed", type=int, action="append", help="may be repeated (default: 1)")
    parser.add_argument("--effort", choices=EFFORTS, default="ci")
    parser.add_argument("--no-prove", action="store_true", help="leave out the prover")
    parser.add_argument("--checkout", type=Path, help="run the source of this checkout")
    parser.add_argument("--python", default=sys.executable, help="run this Python's monocheck")
    add_shared_options(parser)
    return parser


def _chosen(names: list[str]) -> list[Example]:
    known = {name for each in examples() for name in (each.name, each.expected.group)}
    if unknown := set(names) - known:
        raise argparse.ArgumentTypeError(f"the corpus has no entry or group {min(unknown)}")
    return [e for e in examples() if not names or {e.name, e.expected.group} & set(names)]


def _command(python: str, checkout: Path | None) -> tuple[Monocheck, str]:
    """With the folder of the source that it runs."""
    variables = {"PYTHONPATH": str(checkout.resolve() / "src")} if checkout else {}
    python = os.path.abspath(python) if os.sep in python else python
    asked = [python, "-P", "-c", "import monocheck.cli as it; print(it.__file__)"]
    try:
        file = subprocess.check_output(asked, env=os.environ | variables, text=True)
    except (OSError, subprocess.CalledProcessError):
        raise argparse.ArgumentTypeError(f"{python} cannot import monocheck") from None
    source = Path(file.strip()).parent
    if checkout and not source.is_relative_to(checkout.resolve()):
        raise argparse.ArgumentTypeError(f"{checkout} has no src/monocheck")
    return Monocheck(python, variables), str(source)


def _measure(given: argparse.Namespace, entries: list[Example]) -> Verdicts:
    monocheck, source = _command(given.python, given.checkout)
    found = Verdicts(source, [f"--effort={given.effort}", *["--no-prove"] * given.no_prove], [])
    tasks = [(entry.name, seed) for seed in given.seed or [1] for entry in entries]
    check = partial(_check, monocheck=monocheck, flags=found.flags)
    for record in in_parallel(check, tasks, given.jobs):
        print(f"{record.cpu_seconds:6.1f} s  {record.label}: {record.outcome}", flush=True)
        found.records.append(record)
        # After each, so that a run that is cut short still leaves its part.
        given.json.write_bytes(msgspec.json.format(msgspec.json.encode(found)) + b"\n")
    return found


def main(arguments: list[str]) -> int:
    parser = _parser()
    given = parser.parse_args(arguments)
    try:
        entries = _chosen(given.names)
        if given.dry_run:
            return 0
        earlier = given.against and _read(given.against)
        found = _read(given.read) if given.read else _measure(given, entries)
    except (argparse.ArgumentTypeError, OSError) as error:
        parser.error(str(error))
    names = {entry.name for entry in entries}
    found.records = [record for record in found.records if record.name in names]
    is_as_due = _report(found)
    return 0 if (_compare(earlier, found) if earlier else is_as_due) else 1
