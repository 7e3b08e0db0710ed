"""What has been seen of each comparison, and so which of them is most worth solving."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from monocheck.search.instrumentation.observer import ObservedTrip
from monocheck.search.instrumentation.operands import Key, Pair, pair_at, pairs_of
from monocheck.search.instrumentation.source_map import SourceMap
from monocheck.search.instrumentation.trace import Operand, Relation, relation_of

# Operands that differ in so many ways are seldom equal by chance.
_WIDE = 160
# A comparison is taken to be known once so many runs have been read, and is then read no more.
_ENOUGH_RUNS, _ENOUGH_IF_COMMON = 64, 16
_FEW_RUNS, _RARE_SHARE = 8, 0.1
_BASES = 8  # runs that are kept for each comparison, to start attempts from
_ATTEMPTS = 6  # for each unit of priority


class ComparisonSite(NamedTuple):
    role: int
    site: int


class OperandReader:
    """Reads a comparison's operands from a trace. `alphabet` is that of the codec's outputs."""

    def __init__(self, source_maps: Sequence[SourceMap | None], alphabet: str) -> None:
        self._needles = [found.needles if found else {} for found in source_maps]
        self._alphabet = alphabet

    def _hits(
        self, seen: ObservedTrip, comparison: ComparisonSite
    ) -> list[tuple[Operand, Operand]]:
        hits = seen.traces[comparison.role].operands(comparison.site)
        needle = self._needles[comparison.role].get(comparison.site)
        return [(subject, needle) for _, subject in hits] if needle else hits

    def pairs(self, seen: ObservedTrip, comparison: ComparisonSite) -> dict[Key, Pair]:
        return pairs_of(relation_of(comparison.site), self._hits(seen, comparison), self._alphabet)

    def pair(self, seen: ObservedTrip, comparison: ComparisonSite, key: Key) -> Pair | None:
        hits = self._hits(seen, comparison)
        return pair_at(relation_of(comparison.site), hits, key, self._alphabet)


@dataclass
class ComparisonRecord:
    relation: int
    bases: list[ObservedTrip] = field(default_factory=list)  # the latest to reach it
    nearest: tuple[int, ObservedTrip] | None = None  # to equality, of those read
    runs: int = 0
    equal_runs: int = 0
    solved: int = 0
    spent: float = 0  # observed runs, on solving it
    attempts: int = 0
    signs: set[int] = field(default_factory=set)
    gaps: set[int] = field(default_factory=set)
    texts: set[int] = field(default_factory=set)  # hashes of its operands as they were printed

    @property
    def is_known(self) -> bool:
        is_common = 2 * self.equal_runs > self.runs >= _ENOUGH_IF_COMMON
        return self.runs >= _ENOUGH_RUNS or is_common

    @property
    def is_worth_solving(self) -> bool:
        return self.attempts < _ATTEMPTS * self._priority()

    @property
    def served(self) -> float:
        """The runs spent on it for each unit of priority. It must be worth solving."""
        return (self.spent + 1) / self._priority()

    def _priority(self) -> float:
        """Its share of the solver's runs: high if its operands are seldom equal by chance."""
        is_wide = len(self.gaps) >= _WIDE or max(map(abs, self.gaps), default=0) >= 4 * _WIDE
        if not self.gaps or (len(self.texts) == 1 and self.runs >= _ENOUGH_IF_COMMON):
            return 0
        if self.relation == Relation.KEY:
            return 2 * is_wide
        if self.relation in (Relation.WRAP, Relation.MASK):  # only an overflow matters
            return 4 * (is_wide and self.signs == {-1} and not self.solved)
        if not self.equal_runs and not self.solved:
            is_deep = self.runs < _FEW_RUNS  # behind other tests, so its width is not yet known
            # Operands that lie on both sides of each other can most likely meet.
            return (8 if is_wide or is_deep else 3) * (2 if len(self.signs) > 1 else 1)
        is_rare = self.equal_runs <= max(1, _RARE_SHARE * self.runs)
        return (4 if is_rare else 1.5) if is_wide else is_rare

    def read(self, seen: ObservedTrip, text: bytes, pairs: dict[Key, Pair]) -> None:
        gaps = {pair.gap for pair in pairs.values()}
        self.runs += 1
        self.equal_runs += 0 in gaps
        self.texts.add(hash(text))
        self.signs.update((gap > 0) - (gap < 0) for gap in gaps)
        if len(self.gaps) < _WIDE:
            self.gaps |= gaps
        distance = min(map(abs, gaps - {0}), default=0)
        if distance and (self.nearest is None or distance < self.nearest[0]):
            self.nearest = distance, seen


class ComparisonTable:
    def __init__(self, reader: OperandReader) -> None:
        self.reader = reader
        self.records: dict[ComparisonSite, ComparisonRecord] = {}

    def add(self, seen: ObservedTrip, *, is_sample: bool) -> None:
        """A run that is not a sample adds only new comparisons: a solver's runs are too alike."""
        for role, trace in enumerate(seen.traces):
            for site, text in trace.sites.items():
                record = self.records.get((role, site))  # type: ignore[call-overload]
                if record is None:
                    record = ComparisonRecord(relation_of(site))
                    self.records[ComparisonSite(role, site)] = record
                elif not is_sample:
                    continue
                record.bases = [*record.bases[1 - _BASES :], seen]
                if not record.is_known:
                    record.read(seen, text, self.reader.pairs(seen, ComparisonSite(role, site)))

    def worth_solving(self) -> list[ComparisonSite]:
        """First come the comparisons that have had the least of their share of the runs."""
        served = {site: each.served for site, each in self.records.items() if each.is_worth_solving}
        return sorted(served, key=lambda comparison: (served[comparison], comparison))
