"""Turning any draft into a valid state, for every generator and mutator."""

from collections.abc import Sequence
from functools import cache

from monocheck.spec.compression import Player, Profile, Property, State, rules
from monocheck.spec.compression.state import (
    DECKS,
    FREE,
    HELD,
    JAIL_CARD,
    MONOPOLY,
    NOBODY,
    UNOWNED,
)

DeckOrder = tuple[int, ...]

_UNIMPROVABLE = MONOPOLY.unimprovable  # the spec works it out anew each time


@cache
def property_of(owner: int, mortgaged: bool = False, level: int = 0) -> Property:
    """One shared object per valid property. A mortgage wins over buildings."""
    if owner == NOBODY:
        return UNOWNED
    return Property(owner, bool(mortgaged), 0 if mortgaged else level)


def solvent_seats(players: Sequence[Player | None]) -> list[int]:
    return [seat for seat, player in enumerate(players) if player is not None]


def possible_owners(players: Sequence[Player | None], profile: Profile) -> list[int]:
    if rules.BANKRUPT_OWN_NOTHING.applies(profile):
        return solvent_seats(players)
    return list(range(len(players)))


def with_jail_card(deck: DeckOrder, lent: bool) -> DeckOrder:
    """The same order, with the jail card taken out or put back at the bottom."""
    if lent == (deck[-1] == HELD):
        return deck
    if lent:
        return (*(card for card in deck if card != JAIL_CARD), HELD)
    return (*deck[:-1], JAIL_CARD)


def repair(draft: State, profile: Profile, first_served: int = 0) -> State:
    """The valid state nearest to `draft`; a valid one comes back equal.

    Each deck must be a valid order, and each field in its range for a full table. Hands win over
    decks, jail turns over positions, and buildings over the other owners in their block. If
    the bank is short of buildings, it serves the properties from index `first_served` on.
    """
    players = _repair_players(draft.players, profile)
    turn = min(draft.turn, len(players) - 1)
    if players[turn] is None and rules.MOVER_SOLVENT.applies(profile):
        if solvent := solvent_seats(players):
            turn = next((seat for seat in solvent if seat > turn), solvent[-1])
        else:
            players[turn] = Player()
    properties = _repair_properties(draft.properties, possible_owners(players, profile), profile)
    if rules.HOUSE_SUPPLY.applies(profile):
        _ration(properties, first_served)
    held = sum([player.cards for player in players if player is not None])
    chest_lent = held == DECKS or (held == 1 and draft.chest[-1] == HELD != draft.chance[-1])
    return State(
        turn,
        tuple(players),
        tuple(properties),
        with_jail_card(draft.chance, held > chest_lent),
        with_jail_card(draft.chest, chest_lent),
    )


def _repair_players(players: Sequence[Player | None], profile: Profile) -> list[Player | None]:
    jail_is_a_square = rules.JAIL_SQUARE.applies(profile)
    barred = MONOPOLY.go_to_jail if rules.GO_TO_JAIL_EMPTY.applies(profile) else None
    repaired, cards_left = list(players), DECKS
    for seat, player in enumerate(players):
        if player is None:
            continue
        money, cards, position, jail = player
        if jail != FREE and jail_is_a_square:
            position = MONOPOLY.jail
        if position == barred or position != player.position or cards > cards_left:
            cards = min(cards, cards_left)
            repaired[seat] = Player(money, cards, position + (position == barred), jail)
        cards_left -= cards
    return repaired


@cache
def _handovers(owners: tuple[int, ...]) -> dict[Property, Property]:
    """Maps each property to a valid one when only these seats may own any."""
    heirs = {NOBODY: NOBODY} | {
        seat: next((owner for owner in owners if owner >= seat), owners[-1])
        for seat in range(MONOPOLY.max_players)
    }
    return {
        Property(seat, mortgaged, level): property_of(heir, mortgaged, level)
        for seat, heir in heirs.items()
        for mortgaged in (False, True)
        for level in range(MONOPOLY.hotel_level + 1)
    }


def _repair_properties(
    draft: Sequence[Property], owners: list[int], profile: Profile
) -> list[Property]:
    properties = list(map(_handovers(tuple(owners)).__getitem__, draft))
    for index in _UNIMPROVABLE:
        if properties[index].level:
            properties[index] = property_of(properties[index].owner)
    may_mortgage = not rules.IMPROVED_BLOCK_UNMORTGAGED.applies(profile)
    for block in MONOPOLY.blocks:
        for built in block:
            if properties[built].level:
                landlord = properties[built].owner
                for index in block:
                    _, mortgaged, level = properties[index]
                    properties[index] = property_of(landlord, mortgaged and may_mortgage, level)
                break
    return properties


def _ration(properties: list[Property], first: int) -> None:
    """Keep within the bank's supply of buildings, serving the properties from `first` on."""
    houses, hotels = MONOPOLY.houses, MONOPOLY.hotels
    for index in range(first - len(properties), first):
        owner, _, level = properties[index]
        if level == MONOPOLY.hotel_level and hotels:
            hotels -= 1
        elif level:
            level = min(level, MONOPOLY.hotel_level - 1, houses)
            houses -= level
            properties[index] = property_of(owner, False, level)
