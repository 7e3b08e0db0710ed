"""States that differ in one field, which is where an encoder that loses something confuses two."""

from collections.abc import Iterator

from monocheck.spec.compression import Profile, State
from monocheck.spec.compression.state import HELD, MONOPOLY, NOBODY
from monocheck.strategies.generators.swarm import swarm_states
from monocheck.strategies.generators.uniform import uniform_states
from monocheck.strategies.mutators.columns import BOARD, CHANCE, MONEY
from monocheck.strategies.mutators.draft import STATUSES, Draft, Edit, mutate
from monocheck.strategies.random import Draws
from monocheck.strategies.repair import solvent_seats


def _swap_cards(draft: Draft, which: int, place: int) -> None:
    deck = list(draft.decks[which])
    if HELD not in deck[place : place + 2]:
        deck[place : place + 2] = deck[place + 1], deck[place]
    draft.decks[which] = tuple(deck)


def _edits(state: State, draws: Draws) -> list[Edit]:
    seats = range(len(state.players))
    seat, index = draws.pick(solvent_seats(state.players) or [0]), draws.below(len(BOARD))
    money = MONEY.get(state, seat)
    bits = range(MONOPOLY.max_money.bit_length())
    return [
        *(Edit(Draft.set_money, (seat, money ^ 1 << bit)) for bit in bits),
        *(Edit(Draft.set_position, (seat, square)) for square in range(MONOPOLY.squares)),
        *(Edit(Draft.set_jail, (seat, turns)) for turns in range(MONOPOLY.max_jail_turns + 1)),
        *(Edit(Draft.set_turn, (each,)) for each in seats),
        *(Edit(Draft.deal, (pair,)) for each in seats for pair in ((each, NOBODY), (NOBODY, each))),
        *(Edit(Draft.set_owner, (index, owner)) for owner in (NOBODY, *seats)),
        *(Edit(Draft.set_status, (index, status)) for status in range(STATUSES)),
        *(Edit(Draft.set_deed, (each, draws.pick(seats), draws.below(STATUSES))) for each in BOARD),
        *(Edit(_swap_cards, (which, place)) for which in (0, 1) for place in CHANCE.slots[:-1]),
    ]


def near_states(profile: Profile, seed: int) -> Iterator[State]:
    """A state, then those one change away from it; then the next. The plainest comes first."""
    draws = Draws(seed, "near states")
    drawn = zip(uniform_states(profile, seed), swarm_states(profile, seed), strict=True)
    bases: tuple[State, ...] = (State(),)
    while True:
        for base in bases:
            yield base
            yield from (mutate(base, [edit], profile, draws) for edit in _edits(base, draws))
        bases = next(drawn)
