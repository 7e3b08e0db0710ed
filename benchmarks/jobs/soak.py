"""Every honest entry, on fresh seeds: none may fail, or meet a fault in monocheck.

Each lap checks every entry with the default search, and takes a codec's next profile. The prover is
slow and hardly depends on the seed, so it runs only with --prove, and then in the first lap.
"""

import argparse
import os
import random
import shlex
import shutil
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from benchmarks import ROOT
from benchmarks.running import (
    Monocheck,
    Result,
    add_shared_options,
    in_parallel,
    new_entry,
    positive,
)
from corpus import examples
from monocheck.config.languages import LANGUAGES
from monocheck.config.options import fresh_seed
from monocheck.entries.discovery import Entry, find_entries
from monocheck.faults import RAISE_FAULTS
from monocheck.spec.compression import PROFILES

STARTERS = ROOT / "src" / "monocheck" / "starters"
# These give back the states of the literal profile too, as the starters do.
ALSO_LITERAL = {"literal", "bit-packing", *(e.name for e in examples() if e.expected.also_literal)}


class SoakRun(NamedTuple):
    entry: Entry
    seed: int
    profile: str | None  # None for a simulator
    proves: bool

    @property
    def arguments(self) -> list[str]:
        flags = [f"--profile={self.profile}"] if self.profile else []
        flags += [] if self.proves else ["--no-prove"]
        return ["check", str(self.entry.path), f"--seed={self.seed}", "--no-reuse", *flags]


def honest_entries(folder: Path, wanted: list[str]) -> list[Entry]:
    """The starters are written to `folder`."""
    # One that is due a warning has a fault, though it passes.
    paths = [each.path for each in examples(verdict="pass") if not each.expected.check]
    entries = [
        Entry(entry.path.resolve(), entry.kind)
        for entry in find_entries([ROOT / "implementations", *paths], LANGUAGES)
        if is_wanted(os.path.relpath(entry.path, ROOT), wanted)
    ]
    for kind, role in (("codec", "encoder"), ("simulator", "simulator")):
        for language, row in LANGUAGES.items():
            name = f"starter-{kind}-{language}"
            if (STARTERS / kind / f"{role}{row.extensions[0]}").exists() and is_wanted(
                name, wanted
            ):
                entries.append(Entry(new_entry(folder / name, language, kind), kind))
    return entries


def is_wanted(name: str, wanted: list[str]) -> bool:
    return not wanted or any(word in name for word in wanted)


def profiles_of(entry: Entry) -> list[str | None]:
    """The literal profile comes first, since few codecs suit it and it has the oddest states."""
    if entry.kind == "simulator":
        return [None]
    is_literal = entry.name in ALSO_LITERAL or entry.name.startswith("starter-")
    loosest, *stricter = PROFILES
    return [*[loosest] * is_literal, *random.sample(stricter, len(stricter))]


def planned_runs(entries: list[Entry], proves: bool) -> Iterator[SoakRun]:
    """Without end."""
    profiles = {entry: profiles_of(entry) for entry in entries}
    for lap in count():
        for entry in random.sample(entries, len(entries)):
            profile = profiles[entry][lap % len(profiles[entry])]
            yield SoakRun(entry, fresh_seed(), profile, proves and lap == 0)


def troubles_of(run: SoakRun, result: Result) -> list[str]:
    # A claim is made for one profile, and need not hold in a looser one.
    is_claim_void = run.profile == "literal" and run.entry.name != "literal"
    is_unproved = (result.get("proof") or {}).get("unfinished")
    found: dict[str, list[str]] = {}  # one fault stops many checks, and is given once
    for check in result["checks"]:
        is_of_size = check["id"] == "codec.worst-case"
        has_failed = check["outcome"] == "fail" and not (is_of_size and is_claim_void)
        is_spoilt = check["outcome"] == "skipped" and result["verdict"] == "incomplete"
        is_own = check["id"].startswith("monocheck.") or (is_of_size and is_unproved)
        if has_failed or is_spoilt or is_own:
            lines = [f"{check['id']}: {check['message']}", *check["details"]]
            found.setdefault(check["message"], lines)
    if result["verdict"] == "incomplete" and not found:
        return ["the run ended without a verdict"]
    return [line for lines in found.values() for line in lines]


def soak(run: SoakRun) -> str:
    """Prints what came of one run, and returns that in a word."""
    done = Monocheck(variables={RAISE_FAULTS: "1"}).run(*run.arguments)
    outcome = "skipped" if done.verdict == "skipped" else "fine"
    if troubles := troubles_of(run, done.result):
        outcome = "trouble"
        troubles += done.tracebacks
        troubles.append(f"repeat: {RAISE_FAULTS}=1 monocheck {shlex.join(run.arguments)}")
    facts = [run.entry.name, run.profile, f"seed {run.seed}", f"{done.cpu_seconds:.0f} s"]
    headline = f"{outcome:8}{', '.join(filter(None, facts))}"
    print("\n    ".join([headline, *troubles]), flush=True)
    return outcome


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks soak", description=__doc__)
    parser.add_argument("words", nargs="*", help="only the entries with one of these in the path")
    parser.add_argument("--seeds", type=positive, default=200, help="runs in all")
    parser.add_argument("--prove", action="store_true", help="run the prover too")
    add_shared_options(parser)
    given = parser.parse_args(arguments)
    if given.dry_run:
        return 0
    # It is kept after trouble, since the command that repeats a run may name a starter in it.
    folder, start = Path(tempfile.mkdtemp(prefix="soak-")), time.monotonic()
    if not (entries := honest_entries(folder, given.words)):
        folder.rmdir()
        parser.error("no entry has one of those words in its path")
    runs = list(islice(planned_runs(entries, given.prove), given.seeds))
    outcomes = Counter(in_parallel(soak, runs, given.jobs))
    spread = Counter(run.profile or "simulators" for run in runs)
    minutes = (time.monotonic() - start) / 60
    print(f"\n{len(runs)} seeds on {len({run.entry for run in runs})} entries in {minutes:.1f} min")
    for tally in (spread, outcomes):
        print(", ".join(f"{number} {word}" for word, number in tally.most_common()))
    if outcomes["trouble"]:
        return 1
    shutil.rmtree(folder)
    return 0
