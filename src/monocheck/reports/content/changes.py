"""What moved between two runs, and which of it is a regression."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from monocheck.reports.content.notices import seed_and_effort
from monocheck.results.model import EntryResult, Results
from monocheck.results.ranking import Standing, leaderboards, standings

# An entry is known by its path; failing that, it has been moved, or renamed with nothing changed.
_IDENTITIES: tuple[Callable[[EntryResult], str | None], ...] = (
    lambda entry: entry.path,
    lambda entry: entry.name,
    lambda entry: entry.hash,
)


class Change(NamedTuple):
    """One entry in two runs. It is missing from at most one of them."""

    old: Standing | None
    new: Standing | None
    regression: str | None  # how it got worse

    @property
    def entry(self) -> EntryResult:
        return next(standing.entry for standing in (self.new, self.old) if standing)


def changes(old: Results, new: Results) -> list[Change]:
    """Every entry of either run, in the order of the new leaderboards. Removed ones come last."""
    before, after = _standings(old), _standings(new)
    earlier = dict(_pairs(before, after))
    found = []
    for number, standing in enumerate(after):
        was = before[earlier[number]] if number in earlier else None
        is_luck = was and _only_the_search_differs(was.entry, old, standing.entry, new)
        worse = _regression(was.entry if was else None, standing.entry, bool(is_luck))
        found.append(Change(was, standing, worse))
    gone = sorted(set(range(len(before))) - set(earlier.values()))
    return found + [Change(before[number], None, None) for number in gone]


def _standings(results: Results) -> list[Standing]:
    return [standing for board in leaderboards(results.submissions) for standing in board.standings]


def _pairs(before: list[Standing], after: list[Standing]) -> Iterator[tuple[int, int]]:
    """Each entry's number in `after`, with its number in `before`."""
    unpaired = [dict(enumerate(run)) for run in (before, after)]
    for identity in _IDENTITIES:
        old, new = (_by_identity(run, identity) for run in unpaired)
        for key in old.keys() & new.keys():
            del unpaired[0][old[key]], unpaired[1][new[key]]
            yield new[key], old[key]


def _by_identity(
    run: dict[int, Standing], identity: Callable[[EntryResult], str | None]
) -> dict[str, int]:
    """Each entry's number by its identity. Entries that share one are left out, as ambiguous."""
    keys = {number: identity(standing.entry) for number, standing in run.items()}
    uses = Counter(keys.values())
    return {key: number for number, key in keys.items() if key and uses[key] == 1}


def _only_the_search_differs(
    old: EntryResult, old_run: Results, new: EntryResult, new_run: Results
) -> bool:
    """Whether a provisional score may have moved only because the seed or the effort did."""
    is_unchanged = bool(old.provisional and old.hash and old.hash == new.hash)
    return is_unchanged and seed_and_effort(old, old_run) != seed_and_effort(new, new_run)


def _regression(old: EntryResult | None, new: EntryResult, is_luck: bool) -> str | None:
    """How the entry got worse, if it did. A lost place or a known failure does not count."""
    if new.verdict == "fail" and not new.known_failure:
        if old is None:
            return "it is new, and fails"
        return None if old.verdict == "fail" else "it now fails"
    if old is None or old.verdict != "pass":
        return None
    if new.verdict == "skipped":
        return "it is no longer checked"
    if new.verdict != "pass" or (old.kind, old.profile) != (new.kind, new.profile) or is_luck:
        return None
    # A simulator's resolution varies from run to run.
    rivals = [replace(entry, resolution=None, known_failure=False) for entry in (old, new)]
    first, _ = standings(rivals)
    if first.entry is rivals[1] or first.tied or first.place is None:
        return None
    if new.kind == "simulator":
        return "its evidence is weaker"
    is_higher = (new.score or 0) > (old.score or 0)
    return "its score is higher" if is_higher else "its score is less sure"
