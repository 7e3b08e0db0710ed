"""Columns for what programs work out from many fields: counts, sums, masks and ranks."""

from functools import reduce
from math import factorial
from operator import xor

from monocheck.spec.compression.fields import fields
from monocheck.spec.compression.state import FREE, HELD, MONOPOLY, NOBODY
from monocheck.strategies.fields.decks import RANKINGS, cards_of, deck_of
from monocheck.strategies.fields.money import MAX_MONEY
from monocheck.strategies.fields.properties import HOTEL, STREETS
from monocheck.strategies.mutators.columns import BOARD, MONEY, SEATS, single
from monocheck.strategies.mutators.draft import Draft

_LAST_SQUARE = MONOPOLY.squares - 1


def _at_least(draft: Draft, solvent: int) -> list[int]:
    """The solvent seats, shuffled, after adding players until there are so many."""
    for seat in SEATS:
        if len(draft.solvent()) < solvent:
            draft.make_solvent(seat)
    return draft.draws.shuffled(draft.solvent())


@single(range(MONOPOLY.deck_size, factorial(MONOPOLY.deck_size)))
def DECK_RANK(draft: Draft, number: int) -> None:
    for which, deck in enumerate(draft.decks):
        cards = cards_of(deck[-1] == HELD)
        if draft.draws.chance(0.7):
            ranking = RANKINGS[draft.draws.chance(0.25)]
            draft.decks[which] = deck_of(ranking(number % factorial(len(cards)), cards))


@single(SEATS)
def BANKRUPTS(draft: Draft, number: int) -> None:
    seats = [draft.make_solvent(seat) for seat in range(max(len(draft.players), number + 1))]
    draft.make_bankrupt(draft.draws.shuffled(seats)[:number])


@single(range(1, len(SEATS) + 1))
def SOLVENTS(draft: Draft, number: int) -> None:
    _at_least(draft, number)
    BANKRUPTS.force(draft, None, len(draft.players) - number)


@single(range(len(SEATS) + 1))
def JAILED(draft: Draft, number: int) -> None:
    for order, seat in enumerate(_at_least(draft, number)):
        turns = draft.draws.between(0, MONOPOLY.max_jail_turns)
        draft.set_jail(seat, turns if order < number else FREE)


@single(range(MONOPOLY.squares, _LAST_SQUARE * len(SEATS) + 1))
def POSITION_SUM(draft: Draft, number: int) -> None:
    seats = _at_least(draft, -(-number // _LAST_SQUARE))
    for seat, part in zip(seats, draft.draws.split(number, len(seats), _LAST_SQUARE), strict=True):
        draft.set_position(seat, part)


@single(range(len(BOARD) + 1))
def OWNED(draft: Draft, number: int) -> None:
    for order, index in enumerate(draft.draws.shuffled(BOARD)):
        owner = max(draft.properties[index].owner, 0)
        draft.set_owner(index, owner if order < number else NOBODY)


@single(range(len(BOARD) + 1))
def MORTGAGES(draft: Draft, number: int) -> None:
    for order, index in enumerate(draft.draws.shuffled(BOARD)):
        if order < number or draft.properties[index].mortgaged:
            draft.set_status(index, order < number)


@single(range(len(STREETS) + 1))
def HOTELS(draft: Draft, number: int) -> None:
    for order, index in enumerate(draft.draws.shuffled(STREETS)):
        if order < number or draft.properties[index].level == HOTEL:
            draft.set_level(index, HOTEL * (order < number))


@single(range((HOTEL - 1) * len(STREETS) + 1))
def HOUSES(draft: Draft, number: int) -> None:
    streets = [index for index in STREETS if draft.properties[index].level < HOTEL]
    streets = draft.draws.shuffled(streets if number <= (HOTEL - 1) * len(streets) else STREETS)
    levels = draft.draws.split(number, len(streets), HOTEL - 1)
    for index, level in zip(streets, levels, strict=True):
        if level or draft.properties[index].level:
            draft.set_level(index, level)


@single(range(MAX_MONEY * len(SEATS) + 1))
def MONEY_SUM(draft: Draft, number: int) -> None:
    seats = _at_least(draft, -(-number // MAX_MONEY))
    for seat, money in zip(seats, draft.draws.split(number, len(seats), MAX_MONEY), strict=True):
        draft.set_money(seat, money)


@single(MONEY.values)
def MONEY_XOR(draft: Draft, number: int) -> None:
    seat = _at_least(draft, 1)[0]
    others = (p.money for at, p in enumerate(draft.players) if p and at != seat)
    draft.set_money(seat, reduce(xor, others, number))


@single(MONEY.values)
def MONEY_GAP(draft: Draft, number: int) -> None:
    """Between each player's money and the next one's."""
    least, first = draft.draws.between(0, MAX_MONEY - number), draft.draws.below(2)
    for order, seat in enumerate(draft.solvent(), first):
        draft.set_money(seat, least + number * (order % 2))


@single(MONEY.values)
def CHECKSUM(draft: Draft, number: int) -> None:
    """The sum of all the fields, with or without the flags, modulo 2**16."""
    if seats := draft.solvent():
        draft.set_money(seat := draft.draws.pick(seats), 0)
        values = [value for _, value in fields(draft.state())]
        skipped = bool if draft.draws.chance(0.5) else ()
        rest = sum(value for value in values if not isinstance(value, skipped))
        draft.set_money(seat, (number - rest) % (MAX_MONEY + 1))


@single(range(MONOPOLY.squares, 2 ** len(BOARD)))
def PROPERTY_MASK(draft: Draft, number: int) -> None:
    """One bit a property, in either order, for being owned or for being mortgaged."""
    order, of_mortgages = draft.draws.pick((1, -1)), draft.draws.below(2)
    for bit, index in enumerate(BOARD[::order]):
        if of_mortgages:
            draft.set_status(index, number >> bit & 1)
        else:
            draft.set_owner(index, draft.turn if number >> bit & 1 else NOBODY)
