"""What a term is maximised over, and the work that may go into it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from monocheck.prover.terms.term import Term

Domains = dict[Term, tuple[int, ...]]  # rising; a variable that is not here takes all its interval


class Limit(NamedTuple):
    """The parts, none negative, add up to at most `most`. If that is None, no two share a bit.

    So a limit on some of the parts holds wherever the whole does.
    """

    parts: tuple[Term, ...]
    most: int | None

    def within(self, support: int) -> "Limit":
        return Limit(tuple(part for part in self.parts if not part.support & ~support), self.most)

    def can_fail(self) -> bool:
        if self.most is None:
            return len(self.parts) > 1
        return sum(part.high for part in self.parts) > self.most


class WorkBudget:
    """Work is counted, so that a proof is the same on every machine. A unit is about 1 µs."""

    def __init__(self, units: int) -> None:
        self.left = units

    def spend(self, units: int) -> None:
        self.left -= units

    @contextmanager
    def at_most(self, units: int) -> Iterator[None]:
        kept = max(self.left - max(units, 0), 0)
        self.left -= kept
        try:
            yield
        finally:
            self.left += kept

    @property
    def is_spent(self) -> bool:
        return self.left <= 0


def domain_of(leaf: Term, domains: Domains) -> Sequence[int]:
    return domains.get(leaf) or range(leaf.low, leaf.high + 1)
