"""A part of a state as a chain of values, each of whose costs depends on the one before it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from monocheck.search.worst_case.cost_model.least_squares import Counts
from monocheck.spec.compression import State
from monocheck.spec.compression.counting import places
from monocheck.spec.compression.rules import Profile
from monocheck.strategies.mutators import columns
from monocheck.strategies.mutators.draft import Edit
from monocheck.strategies.random import Draws

IMPOSSIBLE = -(2**28)
# Draws for each sample that is taken, and the samples wanted of each feature.
_POOL, _SIGHTINGS = 4, 3


class CostChain(ABC):
    """Each family of features gives every link, a slot with the value before and its own, a label.

    A code is modelled as a weight for each label; a state's size is the sum over its links.
    A `detailed` chain has families for codes with a table of their own for each slot.
    """

    def __init__(self, slots: int, values: int, families: Sequence[Counts]) -> None:
        self._labels: list[Counts] = []
        self.features = 0
        for family in families:
            kinds = np.unique(family)
            labels = kinds.searchsorted(family) + self.features
            self._labels.append(np.broadcast_to(labels, (slots, values, values)))
            self.features += len(kinds)

    @abstractmethod
    def edits(self, values: Sequence[int]) -> tuple[Edit, ...]:
        """Edits that put these values in the slots."""

    @abstractmethod
    def _draw(self, draws: Draws) -> list[int]:
        """Values that the rules allow."""

    @abstractmethod
    def read(self, state: State) -> list[int]:
        """The value in each slot."""

    @abstractmethod
    def _costliest(self, costs: Counts) -> list[list[int]]:
        """The values with the largest sum. `costs` are by slot, value before and value."""

    def worst_cases(self, weights: Counts) -> list[list[int]]:
        return self._costliest(np.asarray(sum(weights[labels] for labels in self._labels)))

    def sample(self, draws: Draws, size: int) -> list[list[int]]:
        """Random values, picked from a larger pool so that rare features turn up too."""
        pool = [self._draw(draws) for _ in range(size * _POOL)]
        has_feature = self.counts(pool).T > 0
        rarest_first = has_feature[has_feature.sum(axis=1).argsort(kind="stable")]
        picks = [int(at) for row in rarest_first for at in np.flatnonzero(row)[:_SIGHTINGS]]
        return [pool[at] for at in dict.fromkeys([*picks, *range(size)])][:size]

    def counts(self, samples: Sequence[Sequence[int]]) -> Counts:
        """How often each sample has each feature. Before the first slot comes the value 0."""
        values = np.array(samples)
        before = np.pad(values, ((0, 0), (1, 0)))[:, :-1]
        counts = np.zeros((len(values), self.features), np.int64)
        rows, slots = np.indices(values.shape)
        for labels in self._labels:
            np.add.at(counts, (rows, labels[slots, before, values]), 1)
        return counts


def links(slots: int, values: int) -> tuple[Counts, Counts, Counts]:
    """Each link's slot, value before and value, to build families from."""
    slot, before, value = np.indices((slots, values, values), sparse=True)
    return slot, before, value


def only(condition: ArrayLike, labels: Counts) -> Counts:
    """A family that tells links apart only where the condition holds."""
    return np.where(condition, labels, IMPOSSIBLE)


def pairs(first: Counts, second: Counts) -> Counts:
    """A label for each pair of small numbers."""
    return first * 2**8 + second


def costliest_path(costs: Sequence[Counts]) -> list[int]:
    """Viterbi's algorithm, from node 0. Each step's costs are by node before and node."""
    totals, choices = np.zeros(1, np.int64), []
    for step in costs:
        sums = totals[:, None] + step[: len(totals)]
        choices.append(sums.argmax(axis=0))
        totals = sums.max(axis=0)
    path = [int(totals.argmax())]
    for choice in choices[:0:-1]:
        path.append(int(choice[path[-1]]))
    return path[::-1]


class PlaceChain(CostChain):
    """Where the solvent players are."""

    def __init__(self, seats: Sequence[int], profile: Profile, *, detailed: bool) -> None:
        self._seats = tuple(seats)
        self._places = sorted(places(profile))
        square, jail = np.array(self._places).T
        slot, before, value = links(len(seats), len(self._places))
        families = [
            square[value],
            jail[value],
            only(slot > 0, square[value] - square[before]),
            only(detailed | (slot == 0), pairs(slot, square[value])),
            only(detailed, pairs(slot, jail[value])),
        ]
        super().__init__(len(seats), len(self._places), families)

    def edits(self, values: Sequence[int]) -> tuple[Edit, ...]:
        squares, jails = zip(*(self._places[value] for value in values), strict=True)
        seats = self._seats
        return columns.POSITION.writing(seats, squares), columns.JAIL.writing(seats, jails)

    def _draw(self, draws: Draws) -> list[int]:
        # The longest steps join the two ends of the board, which even draws seldom do.
        size = len(self._places)
        ends = [*range(size // 10), *range(size - size // 10, size)]
        return [draws.pick(ends if draws.chance(0.2) else range(size)) for _ in self._seats]

    def read(self, state: State) -> list[int]:
        return [self._places.index((each.position, each.jail)) for each in state.players if each]

    def _costliest(self, costs: Counts) -> list[list[int]]:
        return [costliest_path(list(costs))]
