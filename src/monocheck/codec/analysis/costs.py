"""What in a state costs the most bits, measured by making one part plain at a time."""

from collections.abc import Callable, Sequence

from monocheck.spec.compression import Profile, State
from monocheck.strategies.mutators import simplify
from monocheck.strategies.mutators.draft import Draft, Edit, Mutator, mutate
from monocheck.strategies.mutators.simplify import change_properties, sort_deck
from monocheck.strategies.random import Draws

_LINES = 5
_PLAINER: dict[str, Mutator] = {
    "with no money": simplify.NO_MONEY,
    "with everyone on Go": simplify.ALL_ON_GO,
    "with nothing owned": simplify.NOTHING_OWNED,
    "with no houses or hotels": Edit(change_properties, (lambda p: p._replace(level=0),)),
    "with no mortgages": Edit(change_properties, (lambda p: p._replace(mortgaged=False),)),
    "on player 0's turn": Edit(Draft.set_turn, (0,)),
    "with the Chance deck in order": Edit(sort_deck, (0,)),
    "with the Community Chest deck in order": Edit(sort_deck, (1,)),
    "with no jail card held": simplify.NO_JAIL_CARD_HELD,
}


def costliest_parts(
    state: State, profile: Profile, size_of: Callable[[Sequence[State]], list[int]]
) -> list[str]:
    """A few lines, the costliest part first. `size_of` gives each state's size in bits."""
    mutators, draws = dict(_PLAINER), Draws("costs")
    if last := len(state.players) - 1:
        mutators[f"without player {last}"] = Edit(Draft.set_players, (state.players[:last],))
    if state.players[0] is None:
        del mutators["on player 0's turn"]
    plainer = [
        (change, other)
        for change, mutator in mutators.items()
        if (other := mutate(state, [mutator], profile, draws)) != state
    ]
    size, *sizes = size_of([state, *(other for _, other in plainer)])
    savings = [(size - less, change) for (change, _), less in zip(plainer, sizes, strict=False)]
    savings.sort(key=lambda saving: -saving[0])
    return [
        f"{bits} {'bit' if bits == 1 else 'bits'} fewer {change}"
        for bits, change in savings[:_LINES]
        if bits > 0
    ]
