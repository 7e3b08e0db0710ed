"""Turning any draft into a valid state, so that every source is valid by construction."""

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

Deck = tuple[int, ...]

_UNIMPROVABLE = MONOPOLY.unimprovable


@cache
def holding(owner: int, mortgaged: bool = False, level: int = 0) -> Property:
    """One shared object per valid property. A mortgage wins over buildings."""
    if owner == NOBODY:
        return UNOWNED
    return Property(owner, bool(mortgaged), 0 if mortgaged else level)


def solvent_seats(players: Sequence[Player | None]) -> list[int]:
    return [seat for seat, player in enumerate(players) if player is not None]


@cache
def _applies(rule_name: str, profile: Profile) -> bool:
    return any(rule.name == rule_name for rule in rules.rules_of(profile))


def possible_owners(players: Sequence[Player | None], profile: Profile) -> list[int]:
    if _applies(rules.BANKRUPT_OWN_NOTHING.name, profile):
        return solvent_seats(players)
    return list(range(len(players)))


def with_jail_card(deck: Deck, lent: bool) -> Deck:
    """The same order, with the jail card taken out or put back at the bottom."""
    if lent == (deck[-1] == HELD):
        return deck
    if lent:
        return (*(card for card in deck if card != JAIL_CARD), HELD)
    return (*deck[:-1], JAIL_CARD)


def mend(draft: State, profile: Profile) -> State:
    """The valid state nearest to `draft`; a valid one comes back equal.

    Each deck must be a valid order, and each field in its range for a full table. Hands win over
    decks, jail turns over positions, and buildings over the other owners in their block.
    """
    players = _mend_players(draft.players, profile)
    turn = min(draft.turn, len(players) - 1)
    if players[turn] is None and _applies(rules.MOVER_SOLVENT.name, profile):
        if solvent := solvent_seats(players):
            turn = next((seat for seat in solvent if seat > turn), solvent[-1])
        else:
            players[turn] = Player()
    held = sum([player.cards for player in players if player is not None])
    chest_lent = held == DECKS or (held == 1 and draft.chest[-1] == HELD != draft.chance[-1])
    return State(
        turn,
        tuple(players),
        _mend_properties(draft.properties, possible_owners(players, profile), profile),
        with_jail_card(draft.chance, held > chest_lent),
        with_jail_card(draft.chest, chest_lent),
    )


def _mend_players(players: Sequence[Player | None], profile: Profile) -> list[Player | None]:
    jail_is_a_square = _applies(rules.JAIL_SQUARE.name, profile)
    barred = MONOPOLY.go_to_jail if _applies(rules.GO_TO_JAIL_EMPTY.name, profile) else None
    mended, cards_left = list(players), DECKS
    for seat, player in enumerate(players):
        if player is None:
            continue
        money, cards, position, jail = player
        if jail != FREE and jail_is_a_square:
            position = MONOPOLY.jail
        if position == barred or position != player.position or cards > cards_left:
            cards = min(cards, cards_left)
            mended[seat] = Player(money, cards, position + (position == barred), jail)
        cards_left -= cards
    return mended


@cache
def _handovers(owners: tuple[int, ...]) -> dict[Property, Property]:
    """What becomes of each property when only these seats may own any."""
    heirs = {NOBODY: NOBODY} | {
        seat: next((owner for owner in owners if owner >= seat), owners[-1])
        for seat in range(MONOPOLY.max_players)
    }
    return {
        Property(seat, mortgaged, level): holding(heir, mortgaged, level)
        for seat, heir in heirs.items()
        for mortgaged in (False, True)
        for level in range(MONOPOLY.hotel_level + 1)
    }


def _mend_properties(
    draft: Sequence[Property], owners: list[int], profile: Profile
) -> tuple[Property, ...]:
    properties = list(map(_handovers(tuple(owners)).__getitem__, draft))
    for index in _UNIMPROVABLE:
        if properties[index].level:
            properties[index] = holding(properties[index].owner)
    may_mortgage = not _applies(rules.IMPROVED_BLOCK_UNMORTGAGED.name, profile)
    for block in MONOPOLY.blocks:
        for built in block:
            if properties[built].level:
                landlord = properties[built].owner
                for index in block:
                    _, mortgaged, level = properties[index]
                    properties[index] = holding(landlord, mortgaged and may_mortgage, level)
                break
    if _applies(rules.HOUSE_SUPPLY.name, profile):
        _ration(properties)
    return tuple(properties)


def _ration(properties: list[Property]) -> None:
    """Streets late on the board get what buildings the bank has left."""
    houses, hotels = MONOPOLY.houses, MONOPOLY.hotels
    for index, (owner, _, level) in enumerate(properties):
        if level == MONOPOLY.hotel_level and hotels:
            hotels -= 1
        elif level:
            level = min(level, MONOPOLY.hotel_level - 1, houses)
            houses -= level
            properties[index] = holding(owner, False, level)
