"""Hypothesis strategies for states. They filter nothing, and shrink to the plainest state."""

from functools import cache

from hypothesis import strategies as st

from monocheck.spec.compression import DEFAULT_PROFILE, Player, Profile, State, rules
from monocheck.spec.compression.counting import places
from monocheck.spec.compression.state import DECKS, MONOPOLY, NOBODY, UNOWNED
from monocheck.strategies.fields.decks import cards_of, deck_of
from monocheck.strategies.repair import possible_owners, property_of, repair, solvent_seats

# An owned property is bare, mortgaged, or at one of the levels.
_STATUSES = [(False, 0), (True, 0), *((False, n) for n in range(1, MONOPOLY.hotel_level + 1))]
_MONEY = st.integers(0, MONOPOLY.max_money)


@cache
def _index(choices: int) -> st.SearchStrategy[int]:
    return st.integers(0, choices - 1)


def states(profile: Profile = DEFAULT_PROFILE) -> st.SearchStrategy[State]:
    """States that are valid in the profile. Every one of them can be drawn."""
    rules.rules_of(profile)  # refuses an unknown name
    return _drafts(profile).map(lambda draft: repair(draft, profile))


@st.composite
def _drafts(draw: st.DrawFn, profile: Profile) -> State:
    """Every valid state is a draft, and the repair leaves a valid state as it is."""
    spots = places(profile)
    players: list[Player | None] = [
        None if draw(_index(4)) == 3 else Player(draw(_MONEY), 0, *spots[draw(_index(len(spots)))])
        for _ in range(draw(st.integers(1, MONOPOLY.max_players)))
    ]
    turn, solvent = draw(_index(len(players))), solvent_seats(players)

    decks = []
    for _ in range(DECKS):
        lent = bool(solvent) and draw(st.booleans())
        if lent:
            holder = players[seat := solvent[draw(_index(len(solvent)))]] or Player()
            players[seat] = holder._replace(cards=holder.cards + 1)
        decks.append(deck_of(draw(st.permutations(cards_of(lent)))))

    owners = [NOBODY, *possible_owners(players, profile)]
    properties = [UNOWNED] * MONOPOLY.properties
    for lot in (*MONOPOLY.blocks, MONOPOLY.unimprovable):
        may_build = lot in MONOPOLY.blocks and draw(st.booleans())
        for index in lot:
            owner = owners[draw(_index(len(owners)))]
            status = _STATUSES[draw(_index(len(_STATUSES) if may_build else 2))]
            properties[index] = property_of(owner, *status)
    return State(turn, tuple(players), tuple(properties), *decks)
