"""Drafts of the property list: by blocks, by exact counts, in runs, or all alike but a few."""

from itertools import cycle, islice

from monocheck.spec import board
from monocheck.spec.compression import Property
from monocheck.spec.compression.state import MONOPOLY, NOBODY, UNOWNED
from monocheck.strategies.random import Draws
from monocheck.strategies.repair import property_of

Properties = list[Property]

PROPERTY_COUNT, HOTEL = MONOPOLY.properties, MONOPOLY.hotel_level
STREETS = tuple(index for block in MONOPOLY.blocks for index in block)
RAILWAYS, UTILITIES = (
    tuple(index for index, square in enumerate(board.PROPERTIES) if square.kind is kind)
    for kind in (board.Kind.RAILWAY, board.Kind.UTILITY)
)
GROUPS = (*MONOPOLY.blocks, RAILWAYS, UTILITIES)


def draw_property(draws: Draws, owners: list[int]) -> Property:
    kind = draws.below(5)
    level = draws.amount(1, HOTEL) if kind > 2 else 0
    return property_of(draws.among(owners), kind == 1, level) if kind else UNOWNED


def _scattered(draws: Draws, owners: list[int]) -> Properties:
    """No buildings."""
    unowned, mortgaged, fraction = draws.share() * 0.9, draws.share(), draws.fraction
    return [
        UNOWNED if fraction() < unowned else property_of(owner, fraction() < mortgaged)
        for owner in draws.picks(owners, PROPERTY_COUNT)
    ]


def _by_blocks(draws: Draws, owners: list[int]) -> Properties:
    properties = _scattered(draws, owners)
    whole, built, mortgaged = draws.pick((0.15, 0.5, 0.8, 1)), 1 - draws.share(), draws.share() ** 2
    levels = [draws.amount(0, HOTEL) for _ in range(draws.pick((1, 2, 3, 6)))]
    even = draws.share()
    for group in GROUPS:
        if draws.chance(whole):
            owner = draws.among(owners)
            palette = levels if draws.chance(built) else [0]
            palette = [draws.pick(palette)] if draws.chance(even) else palette
            for index in group:
                properties[index] = property_of(owner, draws.chance(mortgaged), draws.pick(palette))
    return properties


def _counted_owners(draws: Draws, owners: list[int]) -> Properties:
    """Exactly so many are owned, so many by one player, and so many mortgaged."""
    owned = draws.shuffled(range(PROPERTY_COUNT))[: draws.amount(0, PROPERTY_COUNT)]
    mortgaged = set(draws.shuffled(owned)[: draws.amount(0, len(owned))])
    landlord, own = draws.among(owners), draws.amount(0, len(owned))
    others = [owner for owner in owners if owner != landlord] or owners
    properties = [UNOWNED] * PROPERTY_COUNT
    for place, index in enumerate(owned):
        properties[index] = property_of(
            landlord if place < own else draws.pick(others), index in mortgaged
        )
    return properties


def _counted_buildings(draws: Draws, owners: list[int]) -> Properties:
    """Exactly so many hotels and so many houses, on as few blocks as hold them or on all."""
    streets = [index for block in draws.shuffled(MONOPOLY.blocks) for index in block]
    streets = draws.shuffled(streets) if draws.chance(0.5) else streets
    supply = draws.chance(0.3)
    hotels = MONOPOLY.hotels + draws.between(-1, 1) if supply else draws.amount(0, len(streets))
    hotels = 0 if draws.chance(0.25) else hotels
    room = (HOTEL - 1) * (len(streets) - hotels)
    houses = min(room, MONOPOLY.houses + draws.between(-1, 1)) if supply else draws.amount(0, room)
    properties = _scattered(draws, owners)
    for place, index in enumerate(streets):
        if place < hotels:
            level = HOTEL
        else:
            later_room = (HOTEL - 1) * (len(streets) - place - 1)
            level = draws.between(max(0, houses - later_room), min(HOTEL - 1, houses))
            houses -= level
        if level:
            properties[index] = property_of(draws.pick(owners), False, level)
    return properties


def _runs(draws: Draws, owners: list[int]) -> Properties:
    """Stretches of equal properties, with or without buildings to break them up."""
    properties: Properties = []
    bare = draws.chance(0.6)
    while len(properties) < PROPERTY_COUNT:
        held = draw_property(draws, owners)
        held = property_of(held.owner, held.mortgaged) if bare else held
        held = UNOWNED if draws.chance(0.3) else held
        properties += [held] * draws.amount(1, PROPERTY_COUNT - len(properties))
    return properties if draws.chance(0.5) else properties[::-1]


def _one_run(draws: Draws, owners: list[int]) -> Properties:
    """A stretch of an exact length, among properties that all differ from it."""
    inside = property_of(draws.pick((NOBODY, draws.among(owners))), draws.chance(0.4))
    outside = property_of(draws.among(owners), not inside.mortgaged)
    length = draws.between(1, PROPERTY_COUNT)
    start = draws.amount(0, PROPERTY_COUNT - length)
    properties = [outside if held == inside else held for held in _scattered(draws, owners)]
    properties[start : start + length] = [inside] * length
    return properties


def _all_alike_but_a_few(draws: Draws, owners: list[int]) -> Properties:
    properties = [UNOWNED if draws.chance(0.4) else draw_property(draws, owners)] * PROPERTY_COUNT
    for _ in range(draws.pick((0, 1, 1, 2, 3))):
        held = draw_property(draws, owners)
        some = draws.pick(GROUPS) if draws.chance(0.4) else [draws.amount(0, PROPERTY_COUNT - 1)]
        for index in some:
            properties[index] = held
    return properties


def _repeating(draws: Draws, owners: list[int]) -> Properties:
    """A short pattern over the properties or over the blocks, such as each player in turn."""
    first = draw_property(draws, owners)
    if draws.chance(0.5):
        pattern = [property_of(owner, first.mortgaged, first.level) for owner in owners]
    else:
        pattern = [first, *(draw_property(draws, owners) for _ in range(draws.between(1, 3)))]
    if draws.chance(0.5):
        repeated = islice(cycle(pattern), PROPERTY_COUNT)
        return [property_of(held.owner, held.mortgaged) for held in repeated]
    properties = [UNOWNED] * PROPERTY_COUNT
    for group, held in zip(GROUPS, cycle(pattern)):
        for index in group:
            properties[index] = held
    return properties


_STYLES = (
    *(_by_blocks, _by_blocks, _by_blocks, _by_blocks, _by_blocks, _scattered, _repeating),
    *(_counted_owners, _counted_owners, _counted_buildings, _counted_buildings),
    *(_runs, _one_run, _all_alike_but_a_few, _all_alike_but_a_few),
)


def draw_properties(draws: Draws, owners: list[int]) -> Properties:
    """A draft for `repair`, owned by all of `owners` or by one or two of them."""
    if draws.chance(0.35):
        owners = sorted({draws.among(owners) for _ in range(draws.between(1, 2))})
    return draws.pick(_STYLES)(draws, owners)
