"""The order of the leaderboards, and the exit status that a set of results earns."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from monocheck.results.model import EntryResult
from monocheck.spec.compression import PROFILES, Profile

_EVIDENCE_ORDER = ("trace", "odds", "answer", None)
_VERDICT_ORDER = ("pass", "fail", "incomplete", "skipped")


class Standing(NamedTuple):
    place: int | None  # None: unranked
    tied: bool
    entry: EntryResult

    @property
    def label(self) -> str:
        return "" if self.place is None else f"{self.place}{'=' if self.tied else ''}"


class Leaderboard(NamedTuple):
    title: str
    kind: str | None
    profile: Profile | None
    standings: list[Standing]


def _merit(entry: EntryResult) -> tuple[float, ...] | None:
    """Smaller is better. Only passing entries have one, and a known failure may pass by luck."""
    if entry.verdict != "pass" or entry.known_failure:
        return None
    if entry.kind == "codec":
        doubts = bool(entry.unverified), bool(entry.provisional)
        return None if entry.score is None else (*doubts, entry.score)
    resolution = float("inf") if entry.resolution is None else entry.resolution
    return _EVIDENCE_ORDER.index(entry.evidence), resolution


def standings(
    entries: list[EntryResult], merit_of: Callable[[EntryResult], tuple[float, ...] | None] = _merit
) -> list[Standing]:
    merits = sorted(merit for merit in map(merit_of, entries) if merit is not None)
    placed = [
        Standing(None, False, entry)
        if (merit := merit_of(entry)) is None
        else Standing(merits.index(merit) + 1, merits.count(merit) > 1, entry)
        for entry in entries
    ]
    last = len(entries) + 1
    return sorted(
        placed,
        key=lambda s: (s.place or last, _VERDICT_ORDER.index(s.entry.verdict), s.entry.path),
    )


def leaderboards(entries: Iterable[EntryResult]) -> list[Leaderboard]:
    """Codecs by profile, then simulators, then entries too broken to have a kind."""
    titles: dict[tuple[str | None, Profile | None], str] = {
        **{("codec", profile): f"Codecs, {profile} profile" for profile in PROFILES},
        ("codec", None): "Codecs",
        ("simulator", None): "Simulators",
        (None, None): "Unrecognised",
    }
    groups: dict[tuple[str | None, Profile | None], list[EntryResult]] = {key: [] for key in titles}
    for entry in entries:
        groups[entry.kind, entry.profile if entry.kind == "codec" else None].append(entry)
    return [Leaderboard(titles[key], *key, standings(g)) for key, g in groups.items() if g]


def is_unexpected(entry: EntryResult) -> bool:
    return entry.verdict == ("pass" if entry.known_failure else "fail")


def exit_status(entries: Iterable[EntryResult], *, strict: bool = False) -> int:
    entries = list(entries)
    verdicts = {entry.verdict for entry in entries}
    if any(map(is_unexpected, entries)):
        return 1
    nothing_checked = verdicts <= {"skipped"}
    return (
        2
        if nothing_checked or "incomplete" in verdicts or (strict and "skipped" in verdicts)
        else 0
    )
