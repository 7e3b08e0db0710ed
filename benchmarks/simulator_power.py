"""Every known-wrong simulator must fail its own check, and no honest one may fail.

A cause counts as right if the words in the entry's `expected.toml` stand in the failure; for
`simulator.odds`, in the first cause that it names.
"""

import argparse
import sys
import tomllib
from collections import defaultdict
from pathlib import Path

from timing import Result, print_table, verdicts

from monocheck.config.options import EFFORTS

TESTS = Path(__file__).resolve().parent.parent / "tests"
WRONG, HONEST = TESTS / "wrong" / "simulators", TESTS / "honest" / "simulators"


def check(folder: Path, seed: int, effort: str) -> list[Result]:
    results = verdicts([folder], seed, effort)
    for result in results:
        if result["verdict"] == "skipped":
            print(f"Skipped, for want of its language: {result['name']}\n")
    return [result for result in results if result["verdict"] != "skipped"]


def names_the_cause(failure: Result, says: str) -> bool:
    lines = [failure["message"], *failure["details"]]
    if failure["id"] == "simulator.odds":
        lines = [line for line in lines if line.startswith("likely cause")]
    return any(says in line for line in lines)


def report_wrong(results: list[Result]) -> list[str]:
    """Prints a row for each check, and gives the names of those that it missed."""
    counts: dict[str, list[tuple[bool, ...]]] = defaultdict(list)
    languages: dict[str, set[str]] = defaultdict(set)
    missed, rolls = [], []
    for result in results:
        expected = tomllib.loads((WRONG / result["name"] / "expected.toml").read_text())
        due = next(each for each in result["checks"] if each["id"] == expected["check"])
        is_caught = due["outcome"] == "fail"
        is_explained = is_caught and names_the_cause(due, expected["says"])
        counts[due["id"]].append((True, result["answer"] == "101524", is_caught, is_explained))
        languages[due["id"]].add(result["language"])
        if not is_caught:
            missed.append(result["name"])
        elif due["id"] == "simulator.trace":
            rolls.append(len(due["witness"].split()[32:]) // 2)
    print_table(
        ["check", "languages", "wrong simulators", "that give 101524", "caught", "right cause"],
        [
            [name, len(languages[name]), *map(sum, zip(*rows, strict=True))]
            for name, rows in sorted(counts.items())
        ],
    )
    print(f"\nRolls in the failing scripts: {', '.join(map(str, rolls))}\n")
    return missed


def report_honest(results: list[Result]) -> list[str]:
    """Prints a row for each level of evidence, and gives the names of those that did not pass."""
    rows: list[list[object]] = []
    for level in ("trace", "odds", "answer", None):
        found = [result for result in results if result["evidence"] == level]
        warned = sum(any(each["outcome"] == "warn" for each in r["checks"]) for r in found)
        rows.append([f"pass on {level}" if level else "do not pass", len(found), warned])
    print_table(["honest simulators", "count", "with a warning"], rows)
    return [result["name"] for result in results if result["verdict"] != "pass"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", choices=EFFORTS, default="ci")
    arguments = parser.parse_args()
    misjudged = report_wrong(check(WRONG, arguments.seed, arguments.effort))
    misjudged += report_honest(check(HONEST, arguments.seed, arguments.effort))
    print(f"\nMisjudged: {', '.join(misjudged) or 'none'}")
    return 1 if misjudged else 0


if __name__ == "__main__":
    sys.exit(main())
