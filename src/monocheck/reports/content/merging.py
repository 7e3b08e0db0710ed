"""Several results files as one, with a note on each way in which that differs from one run."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import msgspec

from monocheck.reports.content.notices import seed_and_effort, weakest_sandbox
from monocheck.results.model import EntryResult, Results, all_judged

# "2/3" from `check`, or "1+3/3" from an earlier merge.
_SHARD = re.compile(r"([0-9]{1,4}(?:\+[0-9]{1,4})*)/([0-9]{1,4})")
_PRECEDENCE = ("skipped", "incomplete", "pass", "fail")
_LISTED_SHARDS = 10


class Merged(NamedTuple):
    results: Results
    notes: list[str]
    has_gaps: bool  # a shard is missing


def merge(files: Mapping[str, Results]) -> Merged:
    """The results of `files` as one. They are given by name, oldest first.

    The whole takes the last file's seed and effort. An entry checked with others records its own.
    """
    parts = list(files.values())
    last = parts[-1]
    entries, repeats = _entries(files, last)
    shard, gaps = _shards(parts)
    tools = dict.fromkeys(tool for part in parts for tool in part.versions)
    results = msgspec.structs.replace(
        last,
        submissions=tuple(entries),
        languages={name: row for part in parts for name, row in part.languages.items()},
        shard=shard,
        complete=all_judged(entries) and not gaps,
        interrupted=not all_judged(entries) and any(part.interrupted for part in parts),
        sandbox=weakest_sandbox(part.sandbox for part in parts),
        versions={
            tool: " and ".join(dict.fromkeys(p.versions[tool] for p in parts if tool in p.versions))
            for tool in tools
        },
    )
    return Merged(results, [*gaps, *_differences(files, tools), *repeats], bool(gaps))


def _entries(files: Mapping[str, Results], whole: Results) -> tuple[list[EntryResult], list[str]]:
    kept: dict[str, tuple[str, EntryResult]] = {}
    notes = []
    for name, part in files.items():
        for entry in part.submissions:
            winner = name, _with_origin(entry, part, whole)
            if entry.path in kept:
                earlier = kept[entry.path]
                winner, reason = _choose(earlier, winner)
                notes.append(
                    f"{entry.path} is in both {earlier[0]} and {name}: "
                    f"the result from {winner[0]} is shown, as {reason}"
                )
            kept[entry.path] = winner
    return [kept[path][1] for path in sorted(kept)], notes


def _with_origin(entry: EntryResult, part: Results, whole: Results) -> EntryResult:
    seed, effort = seed_and_effort(entry, part)
    return msgspec.structs.replace(
        entry,
        seed=None if seed == whole.seed else seed,
        effort=None if effort == whole.effort else effort,
        sandbox=entry.sandbox or part.sandbox,
    )


_Candidate = tuple[str, EntryResult]


def _choose(earlier: _Candidate, later: _Candidate) -> tuple[_Candidate, str]:
    """Which of an entry's two results to keep, and why.

    A later run that missed a failure, a larger output or a proof does not undo it.
    """
    old, new = earlier[1], later[1]
    if old.hash and new.hash and old.hash != new.hash:
        return later, "the entry has changed and that file is given later"
    if old.profile and new.profile and old.profile != new.profile:
        return later, "the profiles differ and that file is given later"
    if old.verdict != new.verdict:
        winner = max(earlier, later, key=lambda each: _PRECEDENCE.index(each[1].verdict))
        failed = winner[1].verdict == "fail"
        return winner, "it found a failure" if failed else "it got further"
    if old.found_bits != new.found_bits:
        winner = max(earlier, later, key=lambda each: each[1].found_bits or 0)
        return winner, "it found the larger output"
    if old.worst_case_evidence == "proved" != new.worst_case_evidence:
        return earlier, "it proved the worst case"
    return later, "that file is given later"


def _shards(parts: list[Results]) -> tuple[str | None, list[str]]:
    """The merged `shard`, which is None once they are all there, and a note per gap."""
    present: dict[int, set[int]] = {}
    for part in parts:
        if found := _SHARD.fullmatch(part.shard or ""):
            present.setdefault(int(found[2]), set()).update(map(int, found[1].split("+")))
    shard, gaps = None, []
    for total, numbers in present.items():
        if missing := sorted(set(range(1, total + 1)) - numbers):
            shard = f"{'+'.join(map(str, sorted(numbers)))}/{total}"
            listed = ", ".join(f"{number}/{total}" for number in missing[:_LISTED_SHARDS])
            listed += ", …" if len(missing) > _LISTED_SHARDS else ""
            subject = f"shard {listed} is" if len(missing) == 1 else f"shards {listed} are"
            gaps.append(f"{subject} missing, so entries may be absent and places wrong")
    return shard, gaps


def _differences(files: Mapping[str, Results], tools: Iterable[str]) -> list[str]:
    facts: dict[str, dict[str, object]] = {
        "seeds": {name: part.seed for name, part in files.items()},
        "efforts": {name: part.effort for name, part in files.items()},
        "sandbox levels": {name: part.sandbox for name, part in files.items()},
        "limits": {name: part.limits for name, part in files.items()},
    }
    for tool in tools:
        facts[f"versions of {tool}"] = {name: p.versions.get(tool) for name, p in files.items()}
    notes = []
    for fact, by_file in facts.items():
        first_with: dict[object, str] = {}
        for name, value in by_file.items():
            if value is not None:
                first_with.setdefault(value, name)
        if len(first_with) > 1:
            where = (
                n if fact == "limits" else f"{value} in {n}" for value, n in first_with.items()
            )
            notes.append(f"the {fact} differ, so the runs were not alike: {', '.join(where)}")
    return notes
