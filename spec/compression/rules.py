"""Which states are valid: each rule once, as data, in three nested profiles."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from monocheck.spec.compression.fields import DECK_FIELDS, Field, field_ranges, fields, spell
from monocheck.spec.compression.state import (
    FREE,
    HELD,
    JAIL_CARD,
    MONOPOLY,
    NOBODY,
    Game,
    Player,
    State,
)

Profile = Literal["literal", "standard", "official"]
PROFILES: tuple[Profile, ...] = get_args(Profile)  # loosest first
DEFAULT_PROFILE: Profile = "standard"

Origin = Literal["the text", "the game"]
Offences = Iterator[tuple[Field, str]]  # the field at fault, and what is wrong with it


@dataclass(frozen=True)
class Rule:
    name: str
    statement: str
    origin: Origin
    profile: Profile  # the loosest profile that has it
    offences: Callable[[State, Game], Offences]

    def applies(self, profile: Profile) -> bool:
        return PROFILES.index(self.profile) <= PROFILES.index(profile)


class Violation(NamedTuple):
    rule: Rule
    position: int  # of the field in the text, from 1
    field: Field
    value: int
    problem: str

    def __str__(self) -> str:
        return (
            f"{self.rule.name}: field {self.position} ({self.field.name}) "
            f"is {spell(self.value)}, but {self.problem}"
        )


RULES: list[Rule] = []
_Finder = Callable[[State, Game], Offences]


def _rule(name: str, profile: Profile, origin: Origin, statement: str) -> Callable[[_Finder], Rule]:
    def register(offences: _Finder) -> Rule:
        RULES.append(Rule(name, statement, origin, profile, offences))
        return RULES[-1]

    return register


def _solvent(state: State) -> list[tuple[int, Player]]:
    return [(seat, player) for seat, player in enumerate(state.players) if player is not None]


def _is_bankrupt(state: State, seat: int) -> bool:
    return 0 <= seat < len(state.players) and state.players[seat] is None


def _improved_blocks(state: State, game: Game) -> list[tuple[int, ...]]:
    return [block for block in game.blocks if any(state.properties[i].level > 0 for i in block)]


@_rule("field-range", "literal", "the text", "Every field lies in its range.")
def FIELD_RANGE(state: State, game: Game) -> Offences:
    ranges = field_ranges(len(state.players), game)
    for field, value in fields(state):
        allowed = ranges[field.kind]
        if value not in allowed:
            yield field, f"must be {allowed.start} to {allowed.stop - 1}"


@_rule("deck-order", "literal", "the text", "A deck is an order of 0..15, or of 1..15 and then -1.")
def DECK_ORDER(state: State, game: Game) -> Offences:
    for kind, deck in zip(DECK_FIELDS, (state.chance, state.chest), strict=True):
        for place, card in enumerate(deck):
            if card == HELD and place != len(deck) - 1:
                yield Field(kind, place), "only the last card may be -1"
            elif card == JAIL_CARD and deck[-1] == HELD:
                yield Field(kind, place), "the deck ends in -1, so a player holds that card"
            elif card != HELD and card in deck[:place]:
                yield Field(kind, place), "the deck has that card already"


@_rule("cards-held", "literal", "the text", "Players hold one jail card per deck that ends in -1.")
def CARDS_HELD(state: State, game: Game) -> Offences:
    solvent = _solvent(state)
    held = sum(player.cards for _, player in solvent)
    lent = (state.chance[-1], state.chest[-1]).count(HELD)
    problem = f"jail cards held ({held}) must equal decks that end in -1 ({lent})"
    if held > lent:
        yield Field("cards", [seat for seat, player in solvent if player.cards > 0][-1]), problem
    elif held < lent:
        yield Field("chance" if state.chance[-1] == HELD else "chest", game.deck_size - 1), problem


@_rule("mortgaged-owned", "literal", "the text", "A mortgaged property has an owner.")
def MORTGAGED_OWNED(state: State, game: Game) -> Offences:
    for index, held in enumerate(state.properties):
        if held.mortgaged and held.owner == NOBODY:
            yield Field("mortgaged", index), "nobody owns it"


@_rule("mortgaged-unimproved", "literal", "the text", "No property is mortgaged and improved.")
def MORTGAGED_UNIMPROVED(state: State, game: Game) -> Offences:
    for index, held in enumerate(state.properties):
        if held.mortgaged and held.level > 0:
            yield Field("level", index), "it is mortgaged"


@_rule("improved-street", "literal", "the text", "Only streets are improved: they have the blocks.")
def IMPROVED_STREET(state: State, game: Game) -> Offences:
    for index in game.unimprovable:
        if state.properties[index].level > 0:
            yield Field("level", index), "a railway or utility cannot be improved"


@_rule("improved-block", "literal", "the text", "One player owns all of an improved block.")
def IMPROVED_BLOCK(state: State, game: Game) -> Offences:
    for block in _improved_blocks(state, game):
        owners = {state.properties[index].owner for index in block}
        if len(owners) > 1 or NOBODY in owners:
            improved = next(index for index in block if state.properties[index].level > 0)
            yield Field("level", improved), "no one player owns its whole block"


@_rule("mover-solvent", "standard", "the game", "The player whose turn it is, is not bankrupt.")
def MOVER_SOLVENT(state: State, game: Game) -> Offences:
    if _is_bankrupt(state, state.turn):
        yield Field("turn"), "that player is bankrupt"


@_rule("bankrupt-own-nothing", "standard", "the game", "A bankrupt player owns no property.")
def BANKRUPT_OWN_NOTHING(state: State, game: Game) -> Offences:
    for index, held in enumerate(state.properties):
        if _is_bankrupt(state, held.owner):
            yield Field("owner", index), "that player is bankrupt"


@_rule("jail-square", "standard", "the game", "A player in jail is on square 10.")
def JAIL_SQUARE(state: State, game: Game) -> Offences:
    for seat, player in _solvent(state):
        if player.jail > FREE and player.position != game.jail:
            yield Field("position", seat), f"a player in jail is on square {game.jail}"


@_rule("go-to-jail-empty", "standard", "the game", "Nobody is on square 30, Go To Jail.")
def GO_TO_JAIL_EMPTY(state: State, game: Game) -> Offences:
    for seat, player in _solvent(state):
        if player.position == game.go_to_jail:
            yield Field("position", seat), "no turn starts on Go To Jail"


@_rule("improved-block-unmortgaged", "official", "the game", "An improved block has no mortgage.")
def IMPROVED_BLOCK_UNMORTGAGED(state: State, game: Game) -> Offences:
    for block in _improved_blocks(state, game):
        for index in block:
            # A mortgage on the improved street itself is another rule's offence.
            if state.properties[index].mortgaged and state.properties[index].level <= 0:
                yield Field("mortgaged", index), "its block is improved"


def _past_supply(used: list[int], supply: int, what: str) -> Offences:
    if sum(used) > supply:
        first = next(index for index in range(len(used)) if sum(used[: index + 1]) > supply)
        yield Field("level", first), f"the board has {sum(used)} {what} and the bank only {supply}"


@_rule("house-supply", "official", "the game", "At most 32 houses stand on the board.")
def HOUSE_SUPPLY(state: State, game: Game) -> Offences:
    houses = [held.level if 0 < held.level < game.hotel_level else 0 for held in state.properties]
    return _past_supply(houses, game.houses, "houses")


@_rule("hotel-supply", "official", "the game", "At most 12 hotels stand on the board.")
def HOTEL_SUPPLY(state: State, game: Game) -> Offences:
    hotels = [int(held.level == game.hotel_level) for held in state.properties]
    return _past_supply(hotels, game.hotels, "hotels")


def rules_of(profile: Profile) -> list[Rule]:
    if profile not in PROFILES:
        raise ValueError(f"unknown profile {profile!r}: choose from {', '.join(PROFILES)}")
    return [rule for rule in RULES if rule.applies(profile)]


def violations(
    state: State, profile: Profile = DEFAULT_PROFILE, game: Game = MONOPOLY
) -> list[Violation]:
    """Every offence against the profile's rules; empty for a valid state."""
    found = [(rule, *each) for rule in rules_of(profile) for each in rule.offences(state, game)]
    if not found:
        return []
    places = {field: (place, value) for place, (field, value) in enumerate(fields(state), 1)}
    return [
        Violation(rule, places[field][0], field, places[field][1], problem)
        for rule, field, problem in found
    ]


def is_valid(state: State, profile: Profile = DEFAULT_PROFILE, game: Game = MONOPOLY) -> bool:
    return not any(any(rule.offences(state, game)) for rule in rules_of(profile))
