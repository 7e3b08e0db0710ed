"""Deck orders with a shape: nearly sorted, of a special rank, or related to the other deck."""

from collections.abc import Callable, Sequence
from math import factorial

from monocheck.spec.compression import EXAMPLE_TEXT, parse_state
from monocheck.spec.compression.state import HELD, MONOPOLY
from monocheck.strategies.random import AWKWARD_BYTES, Draws
from monocheck.strategies.repair import DeckOrder, with_jail_card

Cards = list[int]


def cards_of(lent: bool) -> Cards:
    """The cards in a deck, sorted. A deck whose jail card is `lent` to a player lacks card 0."""
    return list(range(lent, MONOPOLY.deck_size))


def deck_of(cards: Sequence[int]) -> DeckOrder:
    return tuple(cards) if len(cards) == MONOPOLY.deck_size else (*cards, HELD)


def lexicographic(rank: int, cards: Cards) -> Cards:
    """The order of this rank, when the top card is the most significant digit."""
    left = cards.copy()
    return [left.pop(rank // factorial(later) % len(left)) for later in reversed(range(len(cards)))]


def top_card_least(rank: int, cards: Cards) -> Cards:
    """The order of this rank, when the top card is the least significant digit."""
    left, order = cards.copy(), []
    while left:
        rank, place = divmod(rank, len(left))
        order.append(left.pop(place))
    return order


RANKINGS = (lexicographic, top_card_least)

_EXAMPLE = with_jail_card(parse_state(EXAMPLE_TEXT).chest, False)
# Sort keys, for the orders other than by number that a program may produce by accident.
NAMED_ORDERS: dict[str, Callable[[int], str | int]] = {
    "sorted-as-text": str,
    "sorted-as-fields": "{};".format,
    "sorted-as-binary-text": "{:b}".format,
    "low-bit-first": lambda card: f"{card:04b}"[::-1],
    "evens-then-odds": lambda card: card % 2,
    "outside-in": lambda card: min(card, MONOPOLY.deck_size - 1 - card),
    "in-pairs-swapped": lambda card: card ^ 1,
    "as-in-the-example": _EXAMPLE.index,
}


def _unchanged(draws: Draws, cards: Cards) -> Cards:
    return cards


def _reversed(draws: Draws, cards: Cards) -> Cards:
    return cards[::-1]


def _cut(draws: Draws, cards: Cards) -> Cards:
    place = draws.amount(1, len(cards) - 1)
    return cards[place:] + cards[:place]


def _swapped(draws: Draws, cards: Cards) -> Cards:
    order, one = cards.copy(), draws.amount(0, len(cards) - 1)
    other = one - 1 if draws.chance(0.5) else draws.amount(0, len(cards) - 1)
    order[one], order[other] = order[other], order[one]
    return order


def _one_moved(draws: Draws, cards: Cards) -> Cards:
    order = cards.copy()
    card = order.pop(draws.amount(0, len(cards) - 1))
    order.insert(draws.amount(0, len(order)), card)
    return order


def _partly_shuffled(draws: Draws, cards: Cards) -> Cards:
    place = draws.amount(1, len(cards) - 1)
    if draws.chance(0.5):
        return cards[:place] + draws.shuffled(cards[place:])
    return draws.shuffled(cards[:place]) + cards[place:]


def _runs(draws: Draws, cards: Cards) -> Cards:
    """A few stretches, each rising or falling."""
    left, order = draws.shuffled(cards), []
    while left:
        length = draws.amount(1, len(left))
        order += sorted(left[:length], reverse=draws.chance(0.5))
        left = left[length:]
    return order


def _dealt_into_piles(draws: Draws, cards: Cards) -> Cards:
    piles = draws.between(2, len(cards) // 2)
    return [card for pile in range(piles) for card in cards[pile::piles]]


def _named(draws: Draws, cards: Cards) -> Cards:
    return sorted(cards, key=draws.pick(list(NAMED_ORDERS.values())))[:: draws.pick((1, 1, -1))]


def _placed(draws: Draws, cards: Cards) -> Cards:
    """Shuffled, but for a few chosen cards: side by side, or each in a chosen place."""
    order, together = draws.shuffled(cards), draws.chance(0.5)
    place = draws.amount(0, len(cards) - 1)
    for _ in range(draws.between(2, 4)):
        now = order.index(draws.amount(min(cards), max(cards)))
        order[now], order[place] = order[place], order[now]
        place = (place + 1) % len(cards) if together else draws.amount(0, len(cards) - 1)
    return order


def _ranked(draws: Draws, cards: Cards) -> Cards:
    orders = factorial(len(cards))
    rank = draws.amount(0, orders - 1)
    if draws.chance(0.4):
        # A low word of the rank that is all zeros, all ones or awkward.
        word = draws.pick((2**8, 2**16, 2**24, 2**32, 10**4, 10**9))
        rank = draws.below(orders) // word * word + draws.pick((0, -1, draws.pick(AWKWARD_BYTES)))
    ranking = lexicographic if draws.chance(0.7) else top_card_least
    return ranking(rank % orders, sorted(cards))


def _inverse(draws: Draws, cards: Cards) -> Cards:
    return [cards.index(card) + min(cards) for card in sorted(cards)]


def _mirrored(draws: Draws, cards: Cards) -> Cards:
    total = min(cards) + max(cards)
    return [total - card for card in cards]


_Shape = Callable[[Draws, Cards], Cards]
_SMALL_CHANGES: tuple[_Shape, ...] = (
    *(_unchanged, _unchanged, _reversed, _cut, _swapped, _one_moved, _partly_shuffled),
)
_SHAPES: tuple[_Shape, ...] = (
    *_SMALL_CHANGES,
    *[Draws.shuffled] * 5,
    *[_placed] * 3,
    *(_named, _runs, _dealt_into_piles, _ranked, _ranked, _ranked),
)
_RELATIONS: tuple[_Shape, ...] = (*_SMALL_CHANGES, _unchanged, _inverse, _mirrored)
_RELATED_SHARE = 0.2


def draw_deck(draws: Draws, lent: bool) -> DeckOrder:
    cards = cards_of(lent)
    return deck_of(draws.pick(_SHAPES)(draws, cards[::-1] if draws.chance(0.3) else cards))


def draw_decks(draws: Draws, chance_lent: bool, chest_lent: bool) -> tuple[DeckOrder, DeckOrder]:
    chance = draw_deck(draws, chance_lent)
    if not draws.chance(_RELATED_SHARE):
        return chance, draw_deck(draws, chest_lent)
    cards = [card for card in with_jail_card(chance, chest_lent) if card != HELD]
    return chance, deck_of(draws.pick(_RELATIONS)(draws, cards))
