"""The catalogue of named edge states, derived from the spec's own ranges and rules.

Most faults need a value to be present, not others to be absent, so one state tries a different
value in every seat or place at once. The `alone` families are for faults that need the rest
of the state to be plain.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, product, zip_longest
from typing import NamedTuple

from monocheck.spec import board
from monocheck.spec.compression import (
    DEFAULT_PROFILE,
    Player,
    Profile,
    State,
    count,
    is_valid,
    rules,
    unrank,
)
from monocheck.spec.compression.counting import places
from monocheck.spec.compression.state import MONOPOLY, NOBODY, SORTED_DECK, UNOWNED
from monocheck.strategies.fields.decks import NAMED_ORDERS, cards_of, deck_of
from monocheck.strategies.fields.properties import GROUPS, HOTEL, PROPERTY_COUNT
from monocheck.strategies.generators import extremes
from monocheck.strategies.random import AWKWARD_BYTES, AWKWARD_CHARACTERS, edge_values
from monocheck.strategies.repair import property_of, repair, with_jail_card

SEATS = MONOPOLY.max_players
_TABLE = (Player(),) * SEATS
_MONEY = edge_values(0, MONOPOLY.max_money)

Drafts = Iterator[tuple[str, State]]  # each with its name


class EdgeState(NamedTuple):
    name: str
    why: str
    state: State


def _rotations(values: Sequence[int], width: int, step: int) -> Iterator[list[int]]:
    """Rows that between them put every value in every column."""
    for start in range(len(values)):
        yield [values[(start + column * step) % len(values)] for column in range(width)]


def _money_in_every_seat(profile: Profile) -> Drafts:
    step = len(_MONEY) // SEATS
    for row in _rotations(_MONEY, SEATS, step):
        yield f"money-{'-'.join(map(str, row))}", State(players=tuple(map(Player, row)))


def _money_as_text(profile: Profile) -> Drafts:
    for money in (*AWKWARD_CHARACTERS, *(byte * 0x101 for byte in AWKWARD_BYTES)):
        yield f"everyone-with-{money:#06x}", State(players=(Player(money),) * SEATS)


def _money_alone(profile: Profile) -> Drafts:
    for money in _MONEY:
        yield f"alone-with-{money}", State(players=(Player(money),))


def _places_in_every_seat(profile: Profile) -> Drafts:
    spots = places(profile)[::-1]
    for start, row in enumerate(_rotations(range(len(spots)), SEATS, len(spots) // SEATS)):
        players = tuple(Player(0, 0, *spots[spot]) for spot in row)
        yield "places-from-square-{}-jail-{}".format(*spots[start]), State(start % SEATS, players)


def _tables(profile: Profile) -> Drafts:
    for seats in range(SEATS, 0, -1):
        for turn in reversed(range(seats)):
            lone = tuple(Player() if seat == turn else None for seat in range(seats))
            yield f"turn-{turn}-of-{seats}", State(turn, _TABLE[:seats])
            yield f"only-seat-{turn}-of-{seats}-solvent", State(turn, lone)
        yield f"all-{seats}-bankrupt", State(0, (None,) * seats)
    for turn in range(SEATS):
        players = (*_TABLE[:turn], None, *_TABLE[turn + 1 :])
        yield f"seat-{turn}-bankrupt", State(turn, players)


def _jail_cards(profile: Profile) -> Drafts:
    lent = with_jail_card(SORTED_DECK, True)
    for holders in combinations_with_replacement(reversed(range(SEATS)), 2):
        players = tuple(Player(cards=holders.count(seat)) for seat in range(SEATS))
        yield "cards-with-seats-{}-and-{}".format(*holders), State(players=players)
    for holder, deck in product(reversed(range(SEATS)), ("chance", "chest")):
        players = tuple(Player(cards=int(seat == holder)) for seat in range(SEATS))
        decks = (lent, SORTED_DECK) if deck == "chance" else (SORTED_DECK, lent)
        yield f"{deck}-card-with-seat-{holder}", State(0, players, State().properties, *decks)


def _cards_in_every_place(profile: Profile) -> Drafts:
    for lent, falling in product((False, True), repeat=2):
        cards = cards_of(lent)[:: -1 if falling else 1]
        players = (Player(cards=2 * lent),)
        for row in _rotations(cards, len(cards), 1):
            name = f"{len(cards)}-cards-{'falling' if falling else 'rising'}-from-{row[0]}"
            yield name, State(players=players, chance=deck_of(row), chest=deck_of(row[::-1]))


def _named_orders(profile: Profile) -> Drafts:
    for lent, step, (name, key) in product((False, True), (1, -1), NAMED_ORDERS.items()):
        deck = deck_of(sorted(cards_of(lent), key=key)[::step])
        state = State(players=(Player(cards=2 * lent),), chance=deck, chest=deck)
        yield f"{len(cards_of(lent))}-cards-{name}{'-reversed' * (step < 0)}", state


def _owners_of_every_property(profile: Profile) -> Drafts:
    for mortgaged in (False, True):
        for row in _rotations(range(SEATS - 1, NOBODY - 1, -1), PROPERTY_COUNT, 1):
            properties = tuple(property_of(owner, mortgaged) for owner in row)
            name = f"owners-from-{row[0]}{'-mortgaged' if mortgaged else ''}"
            yield name, State(0, _TABLE, properties)


def _levels_of_every_block(profile: Profile) -> Drafts:
    """Every mix of levels and mortgages on three streets, with the owners moving round."""
    ranks = (*range(HOTEL, -1, -1), None)  # None: mortgaged
    mixes = list(product(ranks, repeat=3))
    # Few enough blocks at once that the bank's supply holds in every profile.
    together = 2 if rules.HOUSE_SUPPLY.applies(profile) else len(MONOPOLY.blocks)
    mixes = [mix for mix in mixes if any(mix) and len(set(mix)) <= 2]
    for row, first in product(range(len(mixes)), range(0, len(MONOPOLY.blocks), together)):
        properties = [UNOWNED] * PROPERTY_COUNT
        for number, block in list(enumerate(MONOPOLY.blocks))[first : first + together]:
            mix = mixes[(row + number * (len(mixes) // SEATS)) % len(mixes)]
            for index, level in zip(block, mix, strict=False):
                properties[index] = property_of((row + number) % SEATS, level is None, level or 0)
        yield f"levels-mix-{row}-from-block-{first}", State(0, _TABLE, tuple(properties))


def _property_alone(profile: Profile) -> Drafts:
    for index in reversed(range(PROPERTY_COUNT)):
        code = board.PROPERTIES[index].code
        for word, held in (("owned", property_of(0)), ("mortgaged", property_of(0, True))):
            properties = (UNOWNED,) * index + (held,) + (UNOWNED,) * (PROPERTY_COUNT - index - 1)
            yield f"only-{code}-{word}", State(properties=properties)


def _group_alone(profile: Profile) -> Drafts:
    for level, group in product((HOTEL, 0, 1, HOTEL - 1), reversed(GROUPS)):
        held = property_of(SEATS - 1, False, level)
        properties = tuple(held if index in group else UNOWNED for index in range(PROPERTY_COUNT))
        code = board.PROPERTIES[group[0]].code[0]
        yield f"only-group-{code}-at-level-{level}", State(0, _TABLE, properties)


def _ranks(profile: Profile) -> Drafts:
    states = count(profile)
    yield "first-rank", unrank(0, profile)
    yield "last-rank", unrank(states - 1, profile)
    top = states.bit_length() - 1
    # Where a rank needs another bit near the top, and where it outgrows a machine word or a float.
    for power, step in product((top, top - 1, top // 8 * 8, 128, 64, 53, 32, 8), (0, -1, -2, 1)):
        yield f"rank-2^{power}{step:+}", unrank(2**power + step, profile)
    yield "last-rank-but-one", unrank(states - 2, profile)


_FAMILIES = (
    (extremes.whole_states, "the longest and shortest texts, and every field at one end at once"),
    (_ranks, "a codec that numbers the states changes length or overflows at these ranks"),
    (_money_in_every_seat, "each seat meets each amount around a power of two or ten"),
    (_places_in_every_seat, "each seat meets each square and each jail turn"),
    (_jail_cards, "each way to hold the jail cards changes the hands and the decks together"),
    (_tables, "the players, the turn and the bankrupt flags decide which fields follow"),
    (extremes.mixed_ends, "one end of some parts beside the other end of the rest"),
    (_cards_in_every_place, "each card meets each place, in full and in short decks"),
    (
        _money_as_text,
        "as a character or as two bytes, this amount is one that text handling alters",
    ),
    (_named_orders, "a program may take this order for a sorted deck, or for a special one"),
    (_owners_of_every_property, "each property meets each owner, with and without a mortgage"),
    (_levels_of_every_block, "each street meets each level, beside equal and unequal neighbours"),
    (_money_alone, "a small state gives a short output, where padding and leading zeros matter"),
    (_property_alone, "runs of unowned properties of every length, before and after"),
    (_group_alone, "one whole group in the last seat's hands, and nothing else"),
)


def stream_edges(profile: Profile) -> Iterator[EdgeState]:
    """The families take turns, so that any prefix holds some of each."""
    seen = set()
    for row in zip_longest(*(family(profile) for family, _ in _FAMILIES)):
        for named, (_, why) in zip(row, _FAMILIES, strict=True):
            if named is None:
                continue
            state = repair(named[1], profile)
            # Repaired, a table of bankrupts may no longer be what its name says.
            if state not in seen and (any(named[1].players) or is_valid(named[1], profile)):
                seen.add(state)
                yield EdgeState(named[0], why, state)


def edge_states(profile: Profile = DEFAULT_PROFILE) -> list[EdgeState]:
    """Every edge state of the profile, each with its `name`, `why` it is there, and the `state`."""
    rules.rules_of(profile)  # refuses an unknown name
    return list(stream_edges(profile))
