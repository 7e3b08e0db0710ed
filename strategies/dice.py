"""Scripted games: the order of both decks, and the faces of every roll."""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from monocheck.spec.board import (
    CHANCE_CARDS,
    CHEST_CARDS,
    DECK_SIZE,
    GO_TO_JAIL,
    JAIL,
    POSITION,
    STAY,
    Kind,
    positions_of,
)
from monocheck.spec.odds.answer import UNSHUFFLED
from monocheck.spec.odds.movement import Move, Token, advance, play
from monocheck.spec.odds.rules import BOARD_SIZE, EXAMPLE_SIDES, DiceRules, Rules, Throw
from monocheck.strategies.random import Draws

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

Roll = tuple[int, int]

FACES = range(1, EXAMPLE_SIDES + 1)
ROLLS: tuple[Roll, ...] = tuple(product(FACES, FACES))
CHANCE_SQUARES, CHEST_SQUARES = positions_of(Kind.CHANCE), positions_of(Kind.CHEST)

_MOVING_SQUARES = (*CHANCE_SQUARES, *CHEST_SQUARES, GO_TO_JAIL)
_RUNS = range(DiceRules().doubles_to_jail)
# Doubles that from most squares stop on no card, so the roll that goes to jail shows the count.
_SHOW_THE_COUNT = ((2, 2),) * len(_RUNS)
_LONG_GAME = 400  # rolls: each deck goes round about twice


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


def _routes_from(start: Token, rolls: Sequence[Roll]) -> dict[Token, tuple[Roll, ...]]:
    found: dict[Token, tuple[Roll, ...]] = {start: ()}
    waiting = deque(found)
    while waiting:
        token = waiting.popleft()
        for roll in rolls:
            if (reached := advance(token, Throw.of(*roll), DiceRules())) not in found:
                found[reached] = (*found[token], roll)
                # Honest programs differ on whether a visit to jail ends a run of doubles.
                is_disputed = reached.square == JAIL and reached.doubles
                if reached.square not in _MOVING_SQUARES and not is_disputed:
                    waiting.append(reached)
    return found


@cache
def routes() -> dict[Token, tuple[Roll, ...]]:
    """The fewest rolls from GO to each square and count of doubles, with no card on the way."""
    return _routes_from(Token(), ROLLS)


@cache
def _to_each_deck(square: int) -> list[tuple[Roll, ...]]:
    """The fewest rolls to a square of each deck, with no double, so that no count matters."""
    found = _routes_from(Token(square), [(a, b) for a, b in ROLLS if a != b])
    return [
        min((found[Token(at)] for at in squares if at != square), key=len)
        for squares in (CHANCE_SQUARES, CHEST_SQUARES)
    ]


def _events() -> Iterator[Script]:
    """Games whose last roll draws a card, reaches jail, or would draw but for a third double."""
    back_three = next(at for at, card in enumerate(CHANCE_CARDS) if card.back)
    for run in _RUNS:
        for square, card in product(CHANCE_SQUARES + CHEST_SQUARES, range(DECK_SIZE)):
            yield Script(routes()[Token(square, run)], on_top(card), on_top(card))
        for card in (*range(CHEST_CARDS.index(STAY)), DECK_SIZE - 1):
            yield Script(routes()[Token(POSITION["CH3"], run)], on_top(back_three), on_top(card))
        for square in (JAIL, GO_TO_JAIL):
            yield Script(routes()[Token(square, run)])
    for square in _MOVING_SQUARES:
        yield Script((*routes()[Token((square - 2) % BOARD_SIZE, _RUNS[-1])], (1, 1)))


def card_scripts() -> Iterator[Script]:
    """Every card on every square that draws it, and jail, at every count of doubles.

    Each game goes on until a wrong count of doubles, or a wrong next card, would change a square.
    """
    for event in _events():
        *_, last = event.moves(Rules())
        for sequel in (_SHOW_THE_COUNT, *_to_each_deck(last.token.square)):
            yield event._replace(rolls=event.rolls + sequel)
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
    """Games that start with the shortest way to any square, and are rich in runs of doubles."""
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
