"""One move, as a pure function: the dice act first, then the square that the token reaches."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from monocheck.spec.board import GO, GO_TO_JAIL, JAIL
from monocheck.spec.odds.rules import DiceRules, Rules, SquareRules, Throw, WayToJail


class Token(NamedTuple):
    square: int = GO
    doubles: int = 0  # how many in a row so far


class Move(NamedTuple):
    token: Token
    drew_chance: bool = False
    drew_chest: bool = False


def advance(token: Token, throw: Throw, rules: DiceRules) -> Token:
    """Where the dice alone put the token."""
    square, doubles = token
    if throw.double and doubles + 1 == rules.doubles_to_jail:
        return Token(rules.last_double_leads(square, throw.total), rules.run_after_jailing)
    if throw.double:
        doubles = min(doubles + 1, rules.doubles_to_jail)
    elif rules.other_roll_ends_run:
        doubles = 0
    return Token((square + throw.total) % rules.lap, doubles)


def settle(token: Token, chance_card: int, chest_card: int, rules: SquareRules) -> Move:
    """What the square does to a token that reaches it, given the top card of each deck."""
    square = token.square
    chance = dict(rules.chance).get(square)
    if chance:
        square = chance[chance_card]
    may_draw = rules.back_three_draws or not chance
    chest = dict(rules.chest).get(square) if may_draw else None
    if chest:
        square = chest[chest_card]
    way: WayToJail = "card" if chance or chest else "visit"
    if square == GO_TO_JAIL:
        square, way = rules.go_to_jail_leads_to, "G2J"
    doubles = 0 if square == JAIL and way in rules.run_ends_on else token.doubles
    return Move(Token(square, doubles), bool(chance), bool(chest))


def move(token: Token, throw: Throw, chance_card: int, chest_card: int, rules: Rules) -> Move:
    """One roll. A card is an index into its deck in `spec.board`."""
    return settle(advance(token, throw, rules.dice), chance_card, chest_card, rules.squares)


def play(
    throws: Iterable[Throw], chance: Sequence[int], chest: Sequence[int], rules: Rules
) -> Iterator[Move]:
    """A game from GO. The decks are in drawing order, and a drawn card goes to the bottom."""
    token, chance_pile, chest_pile = Token(), deque(chance), deque(chest)
    for throw in throws:
        made = move(token, throw, chance_pile[0], chest_pile[0], rules)
        token = made.token
        chance_pile.rotate(-made.drew_chance)
        chest_pile.rotate(-made.drew_chest)
        yield made
