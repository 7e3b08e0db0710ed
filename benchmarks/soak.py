"""Every honest entry, on fresh seeds: none may fail, or meet a fault in monocheck.

Each lap checks every entry with the default search, and takes a codec's next profile. The prover is
slow and hardly depends on the seed, so it runs only with --prove, and then in the first lap.
"""

import argparse
import json
import os
import random
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from timing import MONOCHECK, ROOT, Result, new_entry

from monocheck.config.languages import LANGUAGES
from monocheck.config.options import fresh_seed
from monocheck.entries.discovery import Entry, find_entries
from monocheck.faults import RAISE_FAULTS, TRACEBACKS
from monocheck.spec.compression import PROFILES

FOLDERS = (
    *("implementations", "tests/honest/codecs", "tests/honest/simulators"),
    *("benchmarks/rare/honest", "benchmarks/encoders", "benchmarks/perl-bigint"),
    *("benchmarks/solutions/honest", "benchmarks/scratch-work/honest"),
)
STARTERS = ROOT / "src" / "monocheck" / "starters"
# These are written for the standard profile, but give the literal one's states back too.
ALSO_LITERAL = {
    *("bit-packing", "perl-bigint", "move-to-front", "neighbour-deltas", "owner-runs"),
    *("printable-text", "tuned-for-eight", "adaptive-shannon", "counting-out-cards"),
    *("decimal-differences", "majority-wallet", "recent-owners", "rich-or-poor"),
    *("sorted-gamma-gaps", "golomb-deltas", "huffman-canonical", "huffman-chars", "mtf-deeds"),
    *("mtf-owners", "mtf-per-field", "rice-adaptive", "rle-bitruns"),
}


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
    entries = [
        Entry(entry.path.resolve(), entry.kind)
        for entry in find_entries([str(ROOT / each) for each in FOLDERS], LANGUAGES)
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
    is_literal = entry.name in ("literal", *ALSO_LITERAL) or entry.name.startswith("starter-")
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
    is_unproved = (result["proof"] or {}).get("unfinished")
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


def soak(run: SoakRun, folder: Path) -> str:
    """Prints what came of one run, and returns that in a word."""
    # A folder of its own, so that no saved finding changes its cases.
    home, start = Path(tempfile.mkdtemp(dir=folder)), time.monotonic()
    command = [*MONOCHECK, *run.arguments, "--jobs=1", "--json=results.json"]
    done = subprocess.run(command, cwd=home, capture_output=True, text=True, check=False)
    outcome, troubles = "trouble", done.stderr.splitlines()[-20:] or ["it wrote no results"]
    if (home / "results.json").exists():
        (result,) = json.loads((home / "results.json").read_text())["submissions"]
        troubles = troubles_of(run, result)
        outcome = "skipped" if result["verdict"] == "skipped" else "fine"
    if troubles:
        outcome = "trouble"
        troubles += [file.read_text() for file in home.glob(f".monocheck/{TRACEBACKS}/*")]
        troubles.append(f"repeat: {RAISE_FAULTS}=1 monocheck {shlex.join(run.arguments)}")
    facts = [run.entry.name, run.profile, f"seed {run.seed}", f"{time.monotonic() - start:.0f} s"]
    headline = f"{outcome:8}{', '.join(filter(None, facts))}"
    print("\n    ".join([headline, *troubles]), flush=True)
    return outcome


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="only the entries with one of these in the path")
    parser.add_argument("--seeds", type=int, default=200, help="runs in all")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="runs at once")
    parser.add_argument("--prove", action="store_true", help="run the prover too")
    arguments = parser.parse_args()
    os.environ.pop("MONOCHECK_NO_PROVE", None)
    os.environ[RAISE_FAULTS] = "1"
    # It is kept after trouble, since the command that repeats a run may name a starter in it.
    folder, start = Path(tempfile.mkdtemp(prefix="soak-")), time.monotonic()
    if not (entries := honest_entries(folder, arguments.words)):
        folder.rmdir()
        parser.error("no entry has one of those words in its path")
    runs = list(islice(planned_runs(entries, arguments.prove), arguments.seeds))
    with ThreadPoolExecutor(arguments.jobs) as pool:
        outcomes = Counter(pool.map(soak, runs, [folder] * len(runs)))
    spread = Counter(run.profile or "simulators" for run in runs)
    minutes = (time.monotonic() - start) / 60
    print(f"\n{len(runs)} seeds on {len({run.entry for run in runs})} entries in {minutes:.1f} min")
    for tally in (spread, outcomes):
        print(", ".join(f"{number} {word}" for word, number in tally.most_common()))
    if outcomes["trouble"]:
        sys.exit(1)
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
