"""The entries that tests and benchmarks use, each with what is due of it. See README.md."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple, get_args

import msgspec

CORPUS = Path(__file__).parent

Kind = Literal["codec", "simulator"]
Verdict = Literal["pass", "fail"]
Group = Literal[
    "known-faults",
    "unseen-faults",
    "rare-faults",
    "output-faults",
    "codec-checks",
    "libraries",
    "limits",
    "broken",
    "derived-worst-cases",
    "hard-worst-cases",
    "variable-length",
    "golfed",
    "speed",
    "simulator-faults",
    "readings",
    "answer-only",
    "scratch-work",
]
_KINDS: dict[str, Kind] = {"codecs": "codec", "simulators": "simulator"}


class Expected(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """An `expected.toml`. README.md explains the keys."""

    verdict: Verdict
    group: Group
    tuned: bool
    check: str = ""
    says: str = ""
    fault: str = ""
    witness: str = ""
    trigger: str = ""
    uniform_failures: float | None = None
    worst_bits: int = 0
    argument: str = ""
    also_literal: bool = False
    reading: str = ""
    seeded: bool = True

    @property
    def outcome(self) -> Literal["fail", "warn"]:
        """What is due of `check`."""
        return "fail" if self.verdict == "fail" else "warn"


class Example(NamedTuple):
    path: Path
    kind: Kind
    expected: Expected

    @property
    def name(self) -> str:
        return self.path.name


def read_example(folder: Path) -> Example:
    file = folder / "expected.toml"
    try:
        expected = msgspec.convert(tomllib.loads(file.read_text(encoding="utf-8")), Expected)
    except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
        raise ValueError(f"{file}: {error}") from None
    return Example(folder, _KINDS[folder.parent.parent.name], expected)


@cache
def _every_example() -> list[Example]:
    folders = (folder for kind in _KINDS for folder in CORPUS.glob(f"{kind}/*/*/"))
    return sorted(map(read_example, folders), key=lambda each: each.name)


def examples(
    *groups: Group, kind: Kind | None = None, verdict: Verdict | None = None
) -> list[Example]:
    """In the order of their names. With no group, those of every group."""
    if unknown := set(groups) - set(get_args(Group)):
        raise LookupError(f"the corpus has no group {min(unknown)}")
    return [
        each
        for each in _every_example()
        if (not groups or each.expected.group in groups)
        and kind in (None, each.kind)
        and verdict in (None, each.expected.verdict)
    ]


def example(name: str) -> Example:
    for each in _every_example():
        if each.name == name:
            return each
    raise LookupError(f"the corpus has no entry {name}")
