"""The suite's power: every known-wrong codec must fail, and no honest one, on each seed.

    python benchmarks/power.py [--seeds 5] [--effort ci] [--only wrong|honest] [NAME ...]

A wrong codec counts as caught only if the expected check fails with a valid witness that
fails again in fresh processes, and of which the trigger in its `expected.toml` is true.
"""

import argparse
import statistics
import sys
import tomllib
from collections import Counter
from pathlib import Path

from searching import prepared_from
from timing import Result, print_table, verdicts

from monocheck.config.options import EFFORTS, Options
from monocheck.round_trips.round_trip import Codec
from monocheck.spec.compression import is_valid, parse_state

TESTS = Path(__file__).resolve().parent.parent / "tests"
FOLDERS = {"wrong": TESTS / "wrong" / "codecs", "honest": TESTS / "honest" / "codecs"}


def why_not_caught(result: Result) -> str | None:
    path = FOLDERS["wrong"] / result["name"]
    expected = tomllib.loads((path / "expected.toml").read_text())
    failed = {each["id"]: each for each in result["checks"] if each["outcome"] == "fail"}
    if expected["check"] not in failed:
        return f"failed {', '.join(failed)}" if failed else result["verdict"]
    state = parse_state(failed[expected["check"]]["witness"])
    if not is_valid(state, result["profile"]):
        return "an invalid witness"
    with prepared_from(path, Options()) as prepared, Codec(prepared) as codec:
        (trip,) = codec.trips([state], fresh=True)
    if trip.ok and expected["check"] == "codec.round-trip":
        return "a witness that does not replay"
    is_its_fault = eval(expected["trigger"], {"state": state, "output": trip.output})
    return None if is_its_fault else "another fault"


def first_failure(result: Result) -> tuple[int, str]:
    """The cases that it took, and the source of the last."""
    details = [line for each in result["checks"] for line in each["details"]]
    source = next((line.partition("from: ")[2] for line in details if "first seen" in line), "")
    return result["cases"] - result["sources"].get("shrinking", 0), source or "worst-case search"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", help="only these codecs")
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--effort", choices=EFFORTS, default="ci")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--only", choices=FOLDERS)
    args = parser.parse_args()
    paths = [
        path
        for kind, folder in FOLDERS.items()
        for path in sorted(folder.iterdir())
        if path.is_dir()
        and args.only in (None, kind)
        and (path.name in args.names or not args.names)
    ]

    rows = []
    problems: list[str] = []
    sources: Counter[str] = Counter()
    for seed in range(args.first_seed, args.first_seed + args.seeds):
        results = [
            r for r in verdicts(paths, seed, args.effort, args.jobs) if r["verdict"] != "skipped"
        ]
        wrong = [r for r in results if (FOLDERS["wrong"] / r["name"]).is_dir()]
        honest = [r for r in results if r not in wrong]
        missed = {r["name"]: why for r in wrong if (why := why_not_caught(r))}
        accused = {r["name"]: r["verdict"] for r in honest if r["verdict"] != "pass"}
        problems += [f"seed {seed}: {name}: {why}" for name, why in (missed | accused).items()]
        found = [(*first_failure(r), r["name"]) for r in wrong if r["name"] not in missed]
        sources.update(source for _, source, _ in found)
        cases, _, hardest = max(found, default=(0, "", "none"))
        rows.append(
            [
                seed,
                f"{len(found)} of {len(wrong)}",
                f"{len(honest) - len(accused)} of {len(honest)}",
                f"{statistics.median([each[0] for each in found] or [0]):,.0f}",
                f"{cases:,} ({hardest})",
            ]
        )
    counts = ["wrong codecs caught", "honest codecs passed"]
    print_table(["seed", *counts, "median cases", "most cases"], rows)
    print("Found by:", ", ".join(f"{name} {times}" for name, times in sources.most_common()))
    print(*problems, sep="\n")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
