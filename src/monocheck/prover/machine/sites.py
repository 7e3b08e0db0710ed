"""The expressions of the source, and the terms that each has evaluated to."""

from collections.abc import Hashable
from typing import NamedTuple

from monocheck.prover.terms.term import Value, new_cache

_ROOM = 1_000_000  # for one site's sightings, counted in the conditions of their paths


class Site:
    """It is open until the states that are tried have given it two values."""

    def __init__(self, line: int, *, is_a_test: bool) -> None:
        self.line, self.is_a_test, self.room = line, is_a_test, _ROOM
        self.is_open = True
        self.values: list[Value] = []
        self.constants: set[int] = set()  # the first that it has had, where they are no terms
        self.arrival: Site | None = None  # once the model has come here; open until a run has
        self.probed: set[Hashable] = set()

    def take(self, value: Value) -> bool:
        """Whether it is new."""
        if is_new := value not in self.values:
            self.values.append(value)
            self.is_open = len(self.values) < 2
        return is_new


class Sighting(NamedTuple):
    """Where every condition of the path holds, the program computes this value at this site."""

    site: Site
    value: Value
    path: tuple[Value, ...]


sites: dict[Hashable, Site] = new_cache()
_of_cases: dict[int, Site] = new_cache()


def happening(line: int) -> Site:
    """A site whose second value is that something happens."""
    site = Site(line, is_a_test=True)
    site.take(False)
    return site


def site_of(node: Hashable, line: int, *, is_a_test: bool) -> Site:
    """A node that is compiled twice has one site for its value, and one for its truth."""
    return sites.setdefault((node, is_a_test), Site(line, is_a_test=is_a_test))


def coverage() -> int:
    """It rises when a run reaches a new site, or gives one another constant."""
    return sum(bool(site.arrival) + len(site.constants) for site in sites.values())


def site_of_cases(line: int) -> Site:
    """For the conditions that are no expression of the source."""
    return _of_cases.get(line) or _of_cases.setdefault(line, Site(line, is_a_test=True))
