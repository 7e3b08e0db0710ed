"""How many mutants of the bundled codecs the search catches, beside plain Hypothesis.

    python benchmarks/mutants.py [--sample 400] [--effort ci] [--seed 1] [ENTRY ...]

Both use the same runner and stop at the first failure or refuted claim. Hypothesis runs
`@given(states())` for as long as the whole search of the unchanged codec takes. Mutants that do
not compile are left out, and so are those that `correct_mutants.toml` shows to be correct codecs.
"""

import argparse
import sys
import time
import tomllib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from hypothesis import HealthCheck, Phase, given, seed, settings
from mutating import Mutant, mutants
from searching import search
from timing import print_table

from monocheck.config.file_names import Role
from monocheck.config.options import EFFORTS, Limits, Options
from monocheck.entries.discovery import find_entry
from monocheck.entries.load import Submission, load_submission
from monocheck.errors import MissingLanguage, SubmissionError
from monocheck.round_trips.round_trip import Codec, PreparedCodec
from monocheck.sandbox import build
from monocheck.search.feedback import Sample, Sizes
from monocheck.spec.compression import State
from monocheck.spec.compression.invariants import is_within_claim
from monocheck.strategies import states

HERE = Path(__file__).resolve().parent
ENTRIES = ("bit-packing", "mixed-radix", "optimal", "literal", "fast", "golfed")
# Many mutants loop or grow without end.
LIMITS = Limits(codec_seconds=1, memory_mib=256)


class Stop(BaseException):
    """Not an `Exception`, so that Hypothesis lets it through without shrinking."""


@contextmanager
def built(submission: Submission, options: Options) -> Iterator[PreparedCodec]:
    with (
        build(submission.programs["encoder"], options) as encoder,
        build(submission.programs["decoder"], options) as decoder,
    ):
        yield PreparedCodec(submission, options, encoder, decoder)


def search_catches(prepared: PreparedCodec) -> bool:
    return bool(search(prepared, prepared.submission.manifest.claimed_bits).found_by)


def hypothesis_catches(prepared: PreparedCodec, seconds: float) -> bool:
    deadline, sizes = time.monotonic() + seconds, Sizes(prepared.submission.manifest.output)
    claim = prepared.submission.manifest.claimed_bits

    @seed(prepared.options.seed)
    @settings(
        max_examples=10**9,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(states(prepared.submission.profile))
    def comes_back(state: State) -> None:
        (trip,) = codec.explore([state])
        sizes.add([Sample(state, trip.output)])
        is_caught = not trip.ok or not is_within_claim(sizes.largest_bits, claim)
        if is_caught or time.monotonic() > deadline:
            raise Stop(is_caught)

    with Codec(prepared) as codec:
        try:
            comes_back()
        except Stop as stop:
            return bool(stop.args[0])
    return False


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("entries", nargs="*", default=ENTRIES)
    parser.add_argument("--sample", type=int, default=400, help="0 for every mutant")
    parser.add_argument("--effort", choices=EFFORTS, default="ci")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--without-hypothesis", action="store_true")
    args = parser.parse_args()
    options = Options(seed=args.seed, effort=args.effort, limits=LIMITS)
    correct = tomllib.loads((HERE / "correct_mutants.toml").read_text("utf-8"))

    originals: dict[str, Submission] = {}
    pool: dict[str, tuple[str, Role, Mutant]] = {}
    for name in args.entries:
        entry = find_entry(HERE.parent / "implementations" / name, options.languages)
        originals[name] = load_submission(entry, options)
        for role, program in originals[name].programs.items():
            for mutant in mutants(f"{name}/{program.path.name}", program.source):
                pool.setdefault(mutant.name, (name, role, mutant))
    sample = sorted(pool.values(), key=lambda each: each[2].lot)[: args.sample or None]

    rows = []
    total: Counter[str] = Counter()
    survivors = []
    for name, original in originals.items():
        start, counts = time.monotonic(), Counter[str]()
        try:
            with built(original, options) as prepared:
                if search_catches(prepared):
                    sys.exit(f"{name} fails unchanged")
        except MissingLanguage:
            continue
        seconds = time.monotonic() - start
        for _, role, mutant in (each for each in sample if each[0] == name):
            if mutant.name in correct:
                counts["correct"] += 1
                continue
            changed = replace(original.programs[role], source=mutant.source)
            submission = replace(original, programs=original.programs | {role: changed})
            try:
                with built(submission, options) as prepared:
                    caught = {"monocheck": search_catches(prepared)}
                    if not args.without_hypothesis:
                        caught["Hypothesis"] = hypothesis_catches(prepared, seconds)
            except SubmissionError:
                continue
            counts.update(["wrong", *(tool for tool in caught if caught[tool])])
            if missed := " and ".join(tool for tool in caught if not caught[tool]):
                survivors.append(f"- missed by {missed}, line {mutant.line}: `{mutant.name}`")
        rows.append(row(name, counts, f"{seconds:.0f}"))
        total += counts
    caught_by = ["caught by monocheck", "caught by Hypothesis"]
    print_table(
        ["codec", "mutants", "correct", *caught_by, "seconds"], [*rows, row("all", total, "")]
    )
    print(f"A sample of {len(sample)} from {len(pool)}.", *survivors, sep="\n")
    return 0 if total["monocheck"] >= 0.99 * total["wrong"] else 1


def row(name: str, counts: Counter[str], seconds: str) -> list[object]:
    caught = [f"{counts[tool]} of {counts['wrong']}" for tool in ("monocheck", "Hypothesis")]
    return [name, counts["wrong"] + counts["correct"], counts["correct"], *caught, seconds]


if __name__ == "__main__":
    sys.exit(main())
