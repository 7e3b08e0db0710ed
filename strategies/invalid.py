"""A Hypothesis strategy for states that break exactly one rule."""

from collections.abc import Callable

from hypothesis import strategies as st

from monocheck.spec.compression import DEFAULT_PROFILE, Player, Profile, Property, State, rules
from monocheck.spec.compression.fields import field_ranges
from monocheck.spec.compression.state import FREE, HELD, MONOPOLY, NOBODY
from monocheck.strategies.fields.properties import HOTEL, PROPERTY_COUNT, STREETS
from monocheck.strategies.repair import repair, solvent_seats
from monocheck.strategies.valid import states

# Each takes an official state, which has a solvent player and breaks no rule of any profile.
_Breaker = Callable[[st.DrawFn, State], State]


def _with_player(draw: st.DrawFn, state: State, change: Callable[[Player], Player]) -> State:
    players, seat = list(state.players), draw(st.sampled_from(solvent_seats(state.players)))
    players[seat] = change(players[seat] or Player())
    return state._replace(players=tuple(players))


def _with_properties(state: State, changes: dict[int, Property]) -> State:
    """Clears all buildings first, so that the changes spoil no other block and fit the supply."""
    bare = (held._replace(level=0) for held in state.properties)
    return state._replace(properties=tuple(changes.get(*each) for each in enumerate(bare)))


def _with_block(draw: st.DrawFn, state: State, one: Property, others: Property) -> State:
    block = draw(st.sampled_from(MONOPOLY.blocks))
    changes = dict.fromkeys(block, others) | {draw(st.sampled_from(block)): one}
    return _with_properties(state, changes)


def _with_bankrupt_seat(state: State) -> tuple[State, int]:
    if None in state.players:
        return state, state.players.index(None)
    players = (*state.players[: MONOPOLY.max_players - 1], None)
    repaired = repair(state._replace(players=players), "official")
    return repaired, len(players) - 1


def _with_one(draw: st.DrawFn, state: State, held: Property) -> State:
    return _with_properties(state, {draw(st.integers(0, PROPERTY_COUNT - 1)): held})


def _built(draw: st.DrawFn, state: State, *, mortgaged: bool = False) -> Property:
    return Property(state.turn, mortgaged, draw(st.integers(1, HOTEL)))


def _field_range(draw: st.DrawFn, state: State) -> State:
    kind = draw(st.sampled_from(("money", "position", "turn", "owner")))
    allowed = field_ranges(len(state.players))[kind]
    value = draw(st.integers(min_value=allowed.stop) | st.integers(max_value=allowed.start - 1))
    value = max(-(10**18), min(value, 10**18))  # longer numbers are not even text of a state
    if kind == "turn":
        return state._replace(turn=value)
    if kind == "owner":
        return _with_one(draw, state, Property(value))
    return _with_player(draw, state, lambda player: player._replace(jail=FREE, **{kind: value}))


def _deck_order(draw: st.DrawFn, state: State) -> State:
    deck = list(state.chest if (is_chest := draw(st.booleans())) else state.chance)
    place = draw(st.integers(0, len(deck) - 2))
    deck[place] = draw(st.sampled_from([*deck[:place], *deck[place + 1 :], HELD]))
    return state._replace(chest=tuple(deck)) if is_chest else state._replace(chance=tuple(deck))


def _cards_held(draw: st.DrawFn, state: State) -> State:
    step = draw(st.integers(1, 2))
    return _with_player(draw, state, lambda p: p._replace(cards=(p.cards + step) % 3))


def _mortgaged_owned(draw: st.DrawFn, state: State) -> State:
    return _with_one(draw, state, Property(NOBODY, True))


def _mortgaged_unimproved(draw: st.DrawFn, state: State) -> State:
    return _with_block(draw, state, _built(draw, state, mortgaged=True), Property(state.turn))


def _improved_street(draw: st.DrawFn, state: State) -> State:
    index = draw(st.sampled_from(MONOPOLY.unimprovable))
    return _with_properties(state, {index: _built(draw, state)})


def _improved_block(draw: st.DrawFn, state: State) -> State:
    rivals = [seat for seat in solvent_seats(state.players) if seat != state.turn]
    rival = draw(st.sampled_from([NOBODY, *rivals]))
    return _with_block(draw, state, _built(draw, state), Property(rival))


def _mover_solvent(draw: st.DrawFn, state: State) -> State:
    state, seat = _with_bankrupt_seat(state)
    return state._replace(turn=seat)


def _bankrupt_own_nothing(draw: st.DrawFn, state: State) -> State:
    state, seat = _with_bankrupt_seat(state)
    return _with_one(draw, state, Property(seat))


def _jail_square(draw: st.DrawFn, state: State) -> State:
    squares = sorted(set(range(MONOPOLY.squares)) - {MONOPOLY.jail, MONOPOLY.go_to_jail})
    position, jail = draw(st.sampled_from(squares)), draw(st.integers(0, MONOPOLY.max_jail_turns))
    return _with_player(draw, state, lambda p: p._replace(position=position, jail=jail))


def _go_to_jail_empty(draw: st.DrawFn, state: State) -> State:
    return _with_player(draw, state, lambda p: p._replace(position=MONOPOLY.go_to_jail, jail=FREE))


def _improved_block_unmortgaged(draw: st.DrawFn, state: State) -> State:
    return _with_block(draw, state, Property(state.turn, True), _built(draw, state))


def _oversupplied(draw: st.DrawFn, state: State, level: int, fewest: int) -> State:
    built = draw(st.permutations(STREETS))[: draw(st.integers(fewest, len(STREETS)))]
    changes = {index: Property(state.turn, False, level * (index in built)) for index in STREETS}
    return _with_properties(state, changes)


def _house_supply(draw: st.DrawFn, state: State) -> State:
    level = draw(st.integers(2, HOTEL - 1))
    return _oversupplied(draw, state, level, MONOPOLY.houses // level + 1)


def _hotel_supply(draw: st.DrawFn, state: State) -> State:
    return _oversupplied(draw, state, HOTEL, MONOPOLY.hotels + 1)


_BREAKERS: dict[rules.Rule, _Breaker] = {
    rules.FIELD_RANGE: _field_range,
    rules.DECK_ORDER: _deck_order,
    rules.CARDS_HELD: _cards_held,
    rules.MORTGAGED_OWNED: _mortgaged_owned,
    rules.MORTGAGED_UNIMPROVED: _mortgaged_unimproved,
    rules.IMPROVED_STREET: _improved_street,
    rules.IMPROVED_BLOCK: _improved_block,
    rules.MOVER_SOLVENT: _mover_solvent,
    rules.BANKRUPT_OWN_NOTHING: _bankrupt_own_nothing,
    rules.JAIL_SQUARE: _jail_square,
    rules.GO_TO_JAIL_EMPTY: _go_to_jail_empty,
    rules.IMPROVED_BLOCK_UNMORTGAGED: _improved_block_unmortgaged,
    rules.HOUSE_SUPPLY: _house_supply,
    rules.HOTEL_SUPPLY: _hotel_supply,
}


@st.composite
def _breaking(draw: st.DrawFn, choices: list[rules.Rule]) -> State:
    return _BREAKERS[draw(st.sampled_from(choices))](draw, draw(states("official")))


def invalid_states(
    profile: Profile = DEFAULT_PROFILE, rule: str | None = None
) -> st.SearchStrategy[State]:
    """States that break exactly one of the profile's rules: the one named, or any."""
    known = rules.rules_of(profile)
    if not (choices := [each for each in known if rule in (None, each.name)]):
        names = ", ".join(each.name for each in known)
        raise ValueError(f"the {profile} profile has no rule {rule!r}: choose from {names}")
    return _breaking(choices)
