"""Scripted games: the order of both decks, and the faces of every roll."""

from collections import deque
from collections.abc import Iterator
from functools import cache
from itertools import product
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from monocheck.spec.board import DECK_SIZE, GO_TO_JAIL, POSITION, Kind, positions_of
from monocheck.spec.odds.answer import UNSHUFFLED
from monocheck.spec.odds.movement import Move, Token, advance, play
from monocheck.spec.odds.rules import BOARD_SIZE, EXAMPLE_SIDES, DiceRules, Rules, Throw
from monocheck.strategies.draws import Draws

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

Roll = tuple[int, int]

FACES = range(1, EXAMPLE_SIDES + 1)
ROLLS: tuple[Roll, ...] = tuple(product(FACES, FACES))
CHANCE_SQUARES, CHEST_SQUARES = positions_of(Kind.CHANCE), positions_of(Kind.CHEST)

_RUNS = range(DiceRules().doubles_to_jail)
# Doubles that stop on no card after most squares, so that the count of them shows.
_SHOW_THE_COUNT = ((2, 2),) * len(_RUNS)
_LONG_GAME = 400  # rolls: each deck goes round about twice
_BYTES_PER_EXAMPLE = 2048


class Script(NamedTuple):
    """A deck lists its cards from the top, each as its index in `spec.board`."""

    rolls: tuple[Roll, ...]
    chance: tuple[int, ...] = UNSHUFFLED
    chest: tuple[int, ...] = UNSHUFFLED

    def __str__(self) -> str:
        faces = (face for roll in self.rolls for face in roll)
        return " ".join(map(str, (*self.chance, *self.chest, *faces)))

    def moves(self, rules: Rules) -> Iterator[Move]:
        return play((Throw.of(*roll) for roll in self.rolls), self.chance, self.chest, rules)


def on_top(card: int, deck: tuple[int, ...] = UNSHUFFLED) -> tuple[int, ...]:
    return (card, *(other for other in deck if other != card))


@cache
def routes() -> dict[Token, tuple[Roll, ...]]:
    """The fewest rolls from GO to each square and count of doubles, with no card on the way."""
    found: dict[Token, tuple[Roll, ...]] = {Token(): ()}
    waiting = deque(found)
    while waiting:
        token = waiting.popleft()
        for roll in ROLLS:
            if (reached := advance(token, Throw.of(*roll), DiceRules())) not in found:
                found[reached] = (*found[token], roll)
                if reached.square not in (*CHANCE_SQUARES, *CHEST_SQUARES, GO_TO_JAIL):
                    waiting.append(reached)
    return found


def card_scripts() -> Iterator[Script]:
    """Every card on every square that draws it, and G2J, at every count of doubles."""
    for card, run in product(range(DECK_SIZE), _RUNS):
        for square in (*CHANCE_SQUARES, *CHEST_SQUARES, GO_TO_JAIL):
            rolls = routes()[Token(square, run)] + _SHOW_THE_COUNT
            yield Script(rolls, on_top(card), on_top(card))
    back_three = routes()[Token(POSITION["CH3"])]
    for chance, chest in product(range(DECK_SIZE), range(3)):
        yield Script(back_three + _SHOW_THE_COUNT, on_top(chance), on_top(chest))
    for face in FACES:
        yield Script(((face, face),) * 10)


def step_scripts() -> Iterator[Script]:
    """Every roll from every square; and every third double."""
    quiet = on_top(DECK_SIZE - 1)
    for square, roll in product(range(BOARD_SIZE), ROLLS):
        for run in (_RUNS[0], _RUNS[-1]) if roll[0] == roll[1] else (_RUNS[0],):
            yield Script((*routes()[Token(square, run)], roll), quiet, quiet)


def long_scripts(seed: int) -> Iterator[Script]:
    draws = Draws("long games", seed)
    while True:
        chance, chest = (tuple(draws.shuffled(UNSHUFFLED)) for _ in range(2))
        yield Script(tuple(draws.picks(ROLLS, _LONG_GAME)), chance, chest)


def scripts() -> "SearchStrategy[Script]":
    """Games that start with a dash to any square, and are rich in runs of doubles."""
    from hypothesis import strategies as st

    doubles = st.sampled_from([(face, face) for face in FACES])
    stretches = st.lists(st.sampled_from(ROLLS), max_size=8) | st.lists(doubles, max_size=8)
    decks = st.permutations(UNSHUFFLED).map(tuple)
    rolls = st.builds(
        lambda start, rest, last: (*start, *(roll for stretch in rest for roll in stretch), last),
        st.sampled_from(list(routes().values())),
        st.lists(stretches, max_size=8),
        st.sampled_from(ROLLS),
    )
    return st.builds(Script, rolls, decks, decks)


def generated_scripts(seed: int) -> Iterator[Script]:
    """Draws of `scripts`, driven by seeded bytes so that every entry meets the same ones."""
    from hypothesis import given, settings

    drawn: list[Script] = []

    @settings(database=None, deadline=None)
    @given(scripts())
    def collect(script: Script) -> None:
        drawn.append(script)

    random = Random(f"scripts {seed}")
    while True:
        collect.hypothesis.fuzz_one_input(random.randbytes(_BYTES_PER_EXAMPLE))  # type: ignore[attr-defined]
        while drawn:
            yield drawn.pop()
