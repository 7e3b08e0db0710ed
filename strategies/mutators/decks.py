"""Edits to a deck's order, each a small change under some common code for permutations."""

from collections.abc import Callable, Sequence

from monocheck.spec import board
from monocheck.spec.compression.state import HELD, NOBODY
from monocheck.strategies.mutators.draft import Draft, Edit
from monocheck.strategies.random import Draws

Order = list[int]  # of 0..15, or of 0..14 for the cards 1..15 of a deck without its jail card
Step = Callable[..., Order]  # takes an order, then its own arguments
Drawn = tuple[Step, tuple[object, ...]]
_SIZE = board.DECK_SIZE

# A step can act on the order as it is, from the back, as each card's place, or with the cards
# named by their place in the other deck, as a move-to-front list or a code of changes sees them.
PLAIN, BACKWARDS, PLACES, PLACES_BACKWARDS, RELATIVE = FRAMES = range(5)


def _order(deck: tuple[int, ...]) -> Order:
    return [card - 1 for card in deck[:-1]] if deck[-1] == HELD else list(deck)


def _deck(order: Order) -> tuple[int, ...]:
    return tuple(order) if len(order) == _SIZE else (*[card + 1 for card in order], HELD)


def _inverse(order: Order) -> Order:
    return sorted(range(len(order)), key=order.__getitem__)


def _names(draft: Draft, which: int) -> Order:
    """This deck's cards, in the order that the other deck has them."""
    lent = draft.decks[which][-1] == HELD
    return [max(card, 0) - lent for card in draft.decks[1 - which] if card > 0 or not lent]


def _read(draft: Draft, which: int, frame: int) -> Order:
    order = _order(draft.decks[which])
    if frame == RELATIVE:
        places = _inverse(_names(draft, which))
        return [places[card] for card in order]
    if frame in (PLACES, PLACES_BACKWARDS):
        order = _inverse(order)
    return order[::-1] if frame in (BACKWARDS, PLACES_BACKWARDS) else order


def _store(draft: Draft, which: int, frame: int, order: Order) -> None:
    if frame == RELATIVE:
        names = _names(draft, which)
        order = [names[place] for place in order]
    if frame in (BACKWARDS, PLACES_BACKWARDS):
        order = order[::-1]
    draft.decks[which] = _deck(_inverse(order) if frame in (PLACES, PLACES_BACKWARDS) else order)


def rearrange(draft: Draft, which: int, frame: int, step: Step, args: tuple[object, ...]) -> None:
    _store(draft, which, frame, step(_read(draft, which, frame), *args))


def in_both(draft: Draft, frame: int, step: Step, args: tuple[object, ...]) -> None:
    for which in range(len(draft.decks)):
        rearrange(draft, which, frame, step, args)


def in_step(draft: Draft, frame: int, step: Step, args: tuple[object, ...]) -> None:
    """Rearrange the first deck, and keep the second the same relative to it."""
    relative = _read(draft, 1, RELATIVE)
    rearrange(draft, 0, frame, step, args)
    _store(draft, 1, RELATIVE, relative)


def _put(order: Order, place: int, card: int) -> Order:
    place, old = place % len(order), order.index(card % len(order))
    order[place], order[old] = order[old], order[place]
    return order


def _put_two(order: Order, place: int, card: int, next_place: int, next_card: int) -> Order:
    return _put(_put(order, place, card), next_place, next_card)


def _follow(order: Order, leader: int, card: int, length: int) -> Order:
    """Move a run that starts with `card` to just after `leader`, or to the top if it is absent."""
    at = order.index(card % len(order))
    run = order[at : at + length]
    if leader in run:
        run = run[: run.index(leader)]
    rest = order[:at] + order[at + len(run) :]
    to = rest.index(leader) + 1 if leader in rest else 0
    return rest[:to] + run + rest[to:]


def _flip(order: Order, first: int, last: int) -> Order:
    """Reverse the run between two cards."""
    start, end = sorted((order.index(first % len(order)), order.index(last % len(order))))
    return order[:start] + order[start : end + 1][::-1] + order[end + 1 :]


def _take_in_order(left: Order, digit: int) -> int:
    return left.pop(digit)


def _take_by_swap(left: Order, digit: int) -> int:
    left[0], left[digit] = left[digit], left[0]
    return left.pop(0)


# Ways to write an order as digits, each a place among the cards left: Lehmer's and Fisher-Yates's.
Numbering = Callable[[Order, int], int]
_NUMBERINGS: tuple[Numbering, ...] = (_take_in_order, _take_in_order, _take_by_swap)


def _from_digits(order: Order, take: Numbering, digits: Sequence[int]) -> Order:
    """The digits repeat as often as needed. A negative one counts from the end."""
    left = sorted(order)
    return [
        take(left, max(min(digits[place % len(digits)], len(left) - 1), -len(left)))
        for place in range(len(order))
    ]


def _set_digits(order: Order, take: Numbering, places: range, digit: int) -> Order:
    """Writes the order as digits, and sets those at `places` wherever the digit fits."""
    left, changed_left, changed = sorted(order), sorted(order), []
    for at, card in enumerate(order):
        old = left.index(card)
        take(left, old)
        changed.append(take(changed_left, digit if at in places and digit <= len(left) else old))
    return changed


def _like(order: Order, model: Sequence[int]) -> Order:
    return [card for card in model if card < len(order)]


def _rotate(order: Order, places: int, cards: int, backwards: bool, mirrored: bool) -> Order:
    order = order[places:] + order[:places]
    order = [((~card if mirrored else card) + cards) % len(order) for card in order]
    return order[::-1] if backwards else order


def _stride(order: Order, start: int, steps: Sequence[int], wrap: int) -> Order:
    """Walk around the cards in these steps, taking the next free one where a card has gone."""
    walked: Order = []
    card, size = start, len(order)
    wrap = max(wrap, size)
    for place in range(size):
        card %= wrap
        while card >= size or card in walked:
            card = (card + (1 if steps[0] > 0 else -1)) % wrap
        walked.append(card)
        card += steps[place % len(steps)]
    return walked


def swap(draws: Draws) -> Drawn:
    return _put, (draws.below(_SIZE), draws.below(_SIZE))


def swap_twice(draws: Draws) -> Drawn:
    place = draws.below(_SIZE)
    other = place + 1 if draws.chance(1 / 2) else draws.below(_SIZE)
    return _put_two, (place, draws.below(_SIZE), other, draws.below(_SIZE))


def move_run(draws: Draws) -> Drawn:
    length = draws.pick((1, 1, 2, 3, 1 + draws.below(_SIZE), _SIZE))
    return _follow, (draws.below(_SIZE + 1), draws.below(_SIZE), length)


def flip_run(draws: Draws) -> Drawn:
    return _flip, tuple(sorted((draws.below(_SIZE), draws.below(_SIZE))))


def change_rank(draws: Draws) -> Drawn:
    place = draws.below(_SIZE - 1)
    places = range(place, place + 1 if draws.chance(1 / 2) else _SIZE)
    return _set_digits, (draws.pick(_NUMBERINGS), places, draws.below(_SIZE - place))


def rotate(draws: Draws) -> Drawn:
    by = draws.below(_SIZE)
    places, cards = draws.pick(((by, 0), (0, by), (0, 0)))
    return _rotate, (places, cards, draws.chance(1 / 3), draws.chance(1 / 3))


# Reversed, sorted, from the two ends by turns, and every card one place down.
PLAIN_ORDERS: tuple[Drawn, ...] = (
    *((_from_digits, (_take_in_order, digits)) for digits in ((-1,), (0,), (0, -1), (-1, 0))),
    (_from_digits, (_take_by_swap, (-1,))),
)


def plain_order(draws: Draws) -> Drawn:
    return draws.pick(PLAIN_ORDERS)


def pattern(draws: Draws) -> Drawn:
    def signed() -> int:
        return draws.below(_SIZE) - _SIZE // 2

    kind = draws.below(4)
    if kind == 0:
        return _from_digits, (draws.pick(_NUMBERINGS), (draws.below(_SIZE + 3) - 3,))
    if kind == 1:
        return _from_digits, (_take_in_order, (signed(), signed()))
    start = draws.pick((0, -1, draws.below(_SIZE)))
    steps = (signed(),) if kind == 2 else (signed(), signed())
    return _stride, (start, steps, draws.pick((0, _SIZE, _SIZE + 1)))


def shuffle(draws: Draws) -> Drawn:
    return _like, (tuple(draws.shuffled(range(_SIZE))),)


def copy(which: int) -> Edit:
    """Make this deck like the other."""
    return Edit(rearrange, (which, RELATIVE, _from_digits, (_take_in_order, (0,))))


def replace(draft: Draft, which: int, deck: tuple[int, ...], holder: int) -> None:
    """Use this deck. If its jail card is out, `holder` has it."""
    holders = draft.holders()
    holders[which] = holder if deck[-1] == HELD else NOBODY
    draft.decks[which] = deck
    draft.deal(holders)
