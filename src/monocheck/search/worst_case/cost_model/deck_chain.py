"""A deck as a chain of cards, whose costliest order is a travelling salesman's longest tour."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from monocheck.search.worst_case.cost_model.chains import (
    IMPOSSIBLE,
    CostChain,
    links,
    only,
    pairs,
)
from monocheck.search.worst_case.cost_model.least_squares import Counts
from monocheck.spec.compression import State
from monocheck.spec.compression.state import HELD, MONOPOLY
from monocheck.strategies.fields.decks import cards_of
from monocheck.strategies.mutators import decks
from monocheck.strategies.mutators.draft import Edit
from monocheck.strategies.random import Draws

_SIZE = MONOPOLY.deck_size
_LENT = _SIZE  # the value that ends a deck whose jail card is out


class DeckChain(CostChain):
    """One deck's order. Its jail card, when it is out, is with `holder`."""

    def __init__(self, which: int, holder: int, *, detailed: bool) -> None:
        self._which, self._holder = which, holder
        slot, before, card = links(_SIZE, _SIZE + 1)
        is_inner = (slot > 0) & (card != _LENT)
        families = [
            only(is_inner, card - before),
            only(is_inner, card ^ before),
            only(card != _LENT, card - slot),
            only(card != _LENT, card ^ slot),
            only(detailed | (slot == 0), pairs(slot, card)),
            only(detailed | (card == _LENT), pairs(before, card)),
        ]
        super().__init__(_SIZE, _SIZE + 1, families)

    def edits(self, values: Sequence[int]) -> tuple[Edit, ...]:
        deck = tuple(HELD if card == _LENT else card for card in values)
        return (Edit(decks.replace, (self._which, deck, self._holder)),)

    def _draw(self, draws: Draws) -> list[int]:
        lent = draws.chance(1 / 2)
        return draws.shuffled(cards_of(lent)) + [_LENT] * lent

    def read(self, state: State) -> list[int]:
        deck = (state.chance, state.chest)[self._which]
        return [_LENT if card == HELD else card for card in deck]

    def _costliest(self, costs: Counts) -> list[list[int]]:
        table = costs.astype(np.int32).tobytes()
        return [longest_tour(table, lent) + [_LENT] * lent for lent in (False, True)]


@cache
def _subsets_by_size(cards: int) -> list[Counts]:
    sizes = np.bitwise_count(np.arange(2**cards))
    return [np.flatnonzero(sizes == size) for size in range(cards)]


@lru_cache(maxsize=2)  # the two decks often have one model
def longest_tour(table: bytes, lent: bool) -> list[int]:
    """Held and Karp's algorithm: the best total for each set of cards dealt and last card."""
    costs = np.frombuffer(table, np.int32).reshape(_SIZE, _SIZE + 1, _SIZE + 1)
    cards = cards_of(lent)
    steps = costs[:, lent:_SIZE, lent:_SIZE]
    totals = np.full((len(cards), 2 ** len(cards)), IMPOSSIBLE, np.int32)
    for at, card in enumerate(cards):
        totals[at, 1 << at] = costs[0, 0, card]
    for slot, dealt in enumerate(_subsets_by_size(len(cards))[1:], 1):
        so_far = totals.take(dealt, axis=1)
        for at in range(len(cards)):
            is_left = dealt & 1 << at == 0
            best = (so_far + steps[slot, :, at, None]).max(axis=0)
            totals[at, dealt[is_left] | 1 << at] = best[is_left]

    tour, left = [], 2 ** len(cards) - 1
    onward = costs[-1, cards, _LENT] * lent
    for slot in reversed(range(len(cards))):
        at = int((totals[:, left] + onward).argmax())
        tour.append(cards[at])
        left, onward = left ^ 1 << at, steps[slot, :, at]
    return tour[::-1]
