"""The catalogue of faults that change one rule of the game. `fault_odds` derives their odds."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import combinations_with_replacement, product
from typing import Any, NamedTuple

from monocheck.spec.board import (
    CHANCE_CARDS,
    CHEST_CARDS,
    DECK_SIZE,
    GO,
    GO_TO_JAIL,
    JAIL,
    SQUARES,
    STAY,
    Card,
    Kind,
    positions_of,
)
from monocheck.spec.odds.rules import (
    BOARD_SIZE,
    EXAMPLE_SIDES,
    QUESTION_SIDES,
    Deck,
    Rules,
    Throw,
    deck_of,
    destination,
    fair_dice,
    throws_of,
)

_Throws = dict[Throw, float]


class RuleFault(NamedTuple):
    cause: str
    change: Callable[[Rules], Rules]
    is_common: bool = True  # a rare fault can explain a failure, but never decides one


def _dice(cause: str, **changes: Any) -> RuleFault:
    return RuleFault(cause, lambda rules: rules.with_dice(**changes))


def _squares(cause: str, is_common: bool = True, **changes: Any) -> RuleFault:
    return RuleFault(cause, lambda rules: rules.with_squares(**changes), is_common)


def _code(square: int) -> str:
    return SQUARES[square % BOARD_SIZE].code


def _doubles_faults() -> Iterator[RuleFault]:
    yield _dice("three doubles in a row do not lead to jail", doubles_to_jail=0)
    for count, ordinal in ((1, "first"), (2, "second"), (4, "fourth")):
        yield _dice(f"jail comes on the {ordinal} double, not the third", doubles_to_jail=count)
    for count, effect in (
        (1, "restarts at one after the third"),
        (2, "is not cleared by the third, so a fourth also leads to jail"),
        (3, "runs on past three, so a sixth does not lead to jail"),
    ):
        yield _dice(f"the count of doubles {effect}", run_after_jailing=count)
    yield _dice("the count of doubles is not cleared by other rolls", other_roll_ends_run=False)
    drawing = positions_of(Kind.CHANCE, Kind.CHEST)
    leads: dict[str, Callable[[int, int], int]] = {
        "the token advances from JAIL by the third double": lambda _, total: (
            (JAIL + total) % BOARD_SIZE
        ),
        "the third double leaves the token where it is": lambda square, _: square,
        "the third double leads to GO": lambda square, total: GO,
        "a card is drawn on the third double, and overrides jail": lambda square, total: (
            reached if (reached := (square + total) % BOARD_SIZE) in drawing else JAIL
        ),
    }
    for cause, lead in leads.items():
        yield _dice(cause, last_double_leads=lead)


def _faces(low: int, extra: int, sides: int) -> _Throws:
    faces = range(low, sides + extra + 1)
    return throws_of(product(faces, faces))


def _random_doubles(totals: _Throws, chance: float) -> _Throws:
    throws = dict.fromkeys((Throw(t.total, d) for t in totals for d in (False, True)), 0.0)
    for (total, _), weight in totals.items():
        throws[Throw(total, True)] += weight * chance
        throws[Throw(total, False)] += weight * (1 - chance)
    return throws


def _flat_totals(sides: int) -> _Throws:
    totals = range(2, 2 * sides + 1)
    return {Throw(total, False): 1 / len(totals) for total in totals}


def _dice_faults() -> Iterator[RuleFault]:
    throws: dict[str, Callable[[int], _Throws]] = {
        "the dice count from 0": partial(_faces, 0, -1),
        "the dice can show 0": partial(_faces, 0, 0),
        "the dice never show their highest face": partial(_faces, 1, -1),
        "the dice have one face too many": partial(_faces, 1, 1),
        "every total of the dice is equally likely, with no doubles": _flat_totals,
        "every total of the dice is equally likely": lambda sides: _random_doubles(
            _flat_totals(sides), 1 / sides
        ),
        "the dice's weights count each pair of faces once, in either order": lambda sides: (
            throws_of(combinations_with_replacement(range(1, sides + 1), 2))
        ),
        "only one die is thrown": lambda sides: {
            Throw(face, False): 1 / sides for face in range(1, sides + 1)
        },
        "every even total counts as a double": lambda sides: throws_of(
            ((a + b) // 2, (a + b + 1) // 2) for a, b in product(range(1, sides + 1), repeat=2)
        ),
        "doubles are decided apart from the dice that move the token": lambda sides: (
            _random_doubles(fair_dice(sides), 1 / sides)
        ),
    }
    for cause, each in throws.items():
        yield _dice(cause, throws=each)
    for fixed in (QUESTION_SIDES, EXAMPLE_SIDES):
        yield _dice(
            f"doubles have a chance of 1 in {fixed}, whatever the dice",
            throws=lambda sides, fixed=fixed: _random_doubles(fair_dice(sides), 1 / fixed),
        )
        yield _dice(
            f"one die always has {fixed} sides",
            throws=lambda sides, fixed=fixed: throws_of(
                product(range(1, sides + 1), range(1, fixed + 1))
            ),
        )
    yield _dice(f"the board wraps after {BOARD_SIZE - 1} squares", lap=BOARD_SIZE - 1)


class _Pile(NamedTuple):
    field: str  # of `SquareRules`
    name: str
    cards: tuple[Card, ...]
    squares: tuple[int, ...]

    def fault(self, cause: str, deck: Deck, is_common: bool = True) -> RuleFault:
        return _squares(cause, is_common, **{self.field: deck})

    def with_card(self, card: Card, instead: Card, at: Iterable[int]) -> Deck:
        changed = [instead if each == card else each for each in self.cards]
        decks = dict(deck_of(self.cards, self.squares)) | dict(deck_of(changed, at))
        return tuple(decks.items())

    def of_size(self, size: int) -> Deck:
        return deck_of((self.cards + (STAY,) * size)[:size], self.squares)


_CHANCE = _Pile("chance", "Chance", CHANCE_CARDS, positions_of(Kind.CHANCE))
_CHEST = _Pile("chest", "Community Chest", CHEST_CARDS, positions_of(Kind.CHEST))


def _card_faults(pile: _Pile, card: Card) -> Iterator[RuleFault]:
    its = f"the {pile.name} card '{card.name}'"
    everywhere = partial(pile.with_card, card, at=pile.squares)
    yield pile.fault(f"{its} goes nowhere", everywhere(STAY))
    for steps in (-3, 1, 2, 4) if card.back else ():
        way = f"{'back' if steps > 0 else 'forward'} {abs(steps)}"
        yield pile.fault(f"{its} goes {way}", everywhere(Card("", back=steps)))
    kin = positions_of(card.to_next) if card.to_next else ()
    for to in range(BOARD_SIZE):
        is_likely = to in kin or (card.to is not None and abs(to - card.to) == 1)
        if to != card.to:
            yield pile.fault(
                f"{its} always goes to {_code(to)}", everywhere(Card("", to)), is_likely
            )
    for square in pile.squares:
        right = destination(card, square)
        for to in sorted({square, *kin} - {right}):
            where = "nowhere" if to == square else f"to {_code(to)}"
            deck = pile.with_card(card, Card("", to), [square])
            cause = f"the '{card.name}' card from {_code(square)} goes {where}"
            yield pile.fault(cause, deck, card.to is None)
    for other in dict.fromkeys(pile.cards):
        if other.to is None and other not in (card, STAY):
            yield pile.fault(f"{its} acts as '{other.name}'", everywhere(other), False)
    place = pile.cards.index(card)
    if pile.cards.count(card) > 1:
        fewer = (*pile.cards[:place], STAY, *pile.cards[place + 1 :])
        yield pile.fault(f"there is one '{card.name}' card, not two", deck_of(fewer, pile.squares))
    more = deck_of((*pile.cards[:-1], card), pile.squares)
    yield pile.fault(f"{pile.name} has one '{card.name}' card too many", more, False)


def _deck_faults(pile: _Pile) -> Iterator[RuleFault]:
    moving = [card for card in pile.cards if card != STAY]
    for card in dict.fromkeys(moving):
        yield from _card_faults(pile, card)
    yield pile.fault(f"{pile.name} cards never move the token", deck_of([STAY], pile.squares))
    for size in sorted({len(moving), 10, DECK_SIZE - 1, DECK_SIZE + 1, 2 * DECK_SIZE}):
        yield pile.fault(f"{pile.name} has {size} cards, not {DECK_SIZE}", pile.of_size(size))
    for square in pile.squares:
        others = [other for other in pile.squares if other != square]
        yield pile.fault(f"no card is drawn on {_code(square)}", deck_of(pile.cards, others))
        for to in (square - 1, square + 1):
            cause = f"{_code(square)} is taken to be square {to}, not {square}"
            yield pile.fault(cause, deck_of(pile.cards, [*others, to]))


@cache
def rule_faults() -> tuple[RuleFault, ...]:
    both_decks = (
        _squares(
            f"both decks have {size} cards, not {DECK_SIZE}",
            chance=_CHANCE.of_size(size),
            chest=_CHEST.of_size(size),
        )
        for size in (DECK_SIZE - 1, DECK_SIZE + 1)
    )
    return (
        *_doubles_faults(),
        *_dice_faults(),
        *_deck_faults(_CHANCE),
        *_deck_faults(_CHEST),
        *both_decks,
        _squares("G2J does not lead to jail", go_to_jail_leads_to=GO_TO_JAIL),
        *(_squares(f"G2J leads to {_code(to)}", go_to_jail_leads_to=to) for to in (GO, 9, 11)),
    )
