"""Every amount of money in turn, eight to a state, the likeliest to matter first.

Money is the one field too wide for chance to cover, and any one amount can be a codec's blind spot.
"""

from collections import deque
from collections.abc import Iterator
from itertools import chain, islice, repeat

from monocheck.spec.compression import Player, Profile, State
from monocheck.spec.compression.counting import places
from monocheck.spec.compression.state import HELD, MONOPOLY
from monocheck.strategies.fields.decks import draw_deck
from monocheck.strategies.fields.money import MAX_MONEY, STARTING_MONEY
from monocheck.strategies.fields.properties import draw_properties
from monocheck.strategies.random import AWKWARD_BYTES, Draws, edge_values
from monocheck.strategies.repair import repair

_SEATS = MONOPOLY.max_players
# How far from an edge a small offset or a few reserved codes can move a boundary.
_REACH = 48
# One state in so many draws new parts. The others mix recent ones, which is quicker.
_FRESH_PART, _RECENT = 8, 256


def _likely_amounts() -> Iterator[int]:
    # No other source tries every pair of bytes that text handling mistakes, so these go first.
    yield from (high * 256 + low for high in AWKWARD_BYTES for low in AWKWARD_BYTES)
    marks = [
        mark for mark in edge_values(0, MAX_MONEY) if mark & (mark - 1) == 0 or mark % 100 == 0
    ]
    for step in range(_REACH):
        for mark in (*marks, MAX_MONEY + 1):
            yield from (mark + step, mark - step)
    for step in (0, -1, 1):
        yield from (STARTING_MONEY + sign * mark + step for mark in marks for sign in (1, -1))
        yield from (base**power + step for base in range(3, 256) for power in (2, 3, 4))
    for unit in (1000, 256, 255, 100):
        yield from range(0, MAX_MONEY + 1, unit)


def _amounts(draws: Draws) -> Iterator[int]:
    likely = dict.fromkeys(money for money in _likely_amounts() if 0 <= money <= MAX_MONEY)
    # An odd stride visits every amount once.
    start, stride = draws.below(MAX_MONEY + 1), draws.between(MAX_MONEY // 8, MAX_MONEY // 2) | 1
    rest = ((start + stride * step) % (MAX_MONEY + 1) for step in range(MAX_MONEY + 1))
    return chain(likely, (money for money in rest if money not in likely))


def sweep_states(profile: Profile, seed: int) -> Iterator[State]:
    """Endless. A pass over all amounts takes 8,192 states, and each pass has a new order."""
    draws, spots, seats = Draws("sweep", seed), places(profile), list(range(_SEATS))
    boards = deque([State().properties], _RECENT)
    decks = deque([State().chance], _RECENT)
    amounts = chain.from_iterable(map(_amounts, repeat(draws)))
    while True:
        balances = draws.shuffled(islice(amounts, _SEATS))
        if len(decks) < 2 * _FRESH_PART or not draws.below(_FRESH_PART):
            draft = State(0, (Player(),) * _SEATS, tuple(draw_properties(draws, seats)))
            boards.append(repair(draft, profile).properties)
            decks.append(draw_deck(draws, draws.chance(0.4)))
        chance, chest = draws.picks(decks, 2)
        holders = draws.picks(seats, (chance[-1], chest[-1]).count(HELD))
        players = [
            Player(money, holders.count(seat), *spot)
            for seat, money, spot in zip(seats, balances, draws.picks(spots, _SEATS), strict=True)
        ]
        yield State(draws.below(_SEATS), tuple(players), draws.pick(boards), chance, chest)
