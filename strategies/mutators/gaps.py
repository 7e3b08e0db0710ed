"""Edits to the gaps between amounts of money, for codes of differences.

A gap costs the same anywhere between two powers of two. So the worst case has every gap at the
very start of its range, and may need all but a few dollars of what there is.
"""

from collections.abc import Callable
from itertools import accumulate, pairwise
from operator import add, sub, xor

from monocheck.spec.compression.state import MONOPOLY, State
from monocheck.strategies.fields.money import STARTING_MONEY
from monocheck.strategies.mutators.columns import MONEY, SEATS, Column
from monocheck.strategies.mutators.draft import Draft, Edit
from monocheck.strategies.random import Draws
from monocheck.strategies.repair import solvent_seats

_BITS = MONOPOLY.max_money.bit_length()
_Operator = Callable[[int, int], int]


def _steps(difference: _Operator, step_on: _Operator, origin: int) -> Column:
    """Each amount as a step from the one before. Changing one step keeps all the others."""
    size = MONOPOLY.max_money + 1

    def steps_of(state: Draft | State) -> dict[int, int]:
        seats = solvent_seats(state.players)
        amounts = pairwise([origin, *(MONEY.get(state, seat) for seat in seats)])
        return {seat: difference(b, a) % size for seat, (a, b) in zip(seats, amounts, strict=True)}

    def put(draft: Draft, seat: int, value: int) -> None:
        money = origin
        for at, step in steps_of(draft).items():
            money = step_on(money, value if at == seat else step) % size
            draft.set_money(at, money)

    def get(state: Draft | State, seat: int) -> int:
        return steps_of(state).get(seat, 0)

    return Column(MONEY.values, SEATS, put, get, in_use=Draft.solvent)


STEP_COLUMNS = tuple(
    _steps(*operators, origin)
    for operators in ((sub, add), (xor, xor))
    for origin in (0, STARTING_MONEY)
)


def _tightened(gap: int, by: int) -> int:
    """The smallest gap of the same width, where widths change at a power of two plus `by`."""
    size = abs(gap) - by
    least = (1 << size.bit_length() - 1) + by if size > 0 else abs(gap)
    return least if gap >= 0 else -least


def regap(draws: Draws, draft: Draft) -> Edit:
    """Changes the gaps between neighbouring seats, or between the amounts in sorted order."""
    seats = draft.solvent() or [0]
    if draws.chance(0.5):
        seats.sort(key=lambda seat: MONEY.get(draft, seat))
    gaps = [b - a for a, b in pairwise([0, *(MONEY.get(draft, seat) for seat in seats)])]
    by, at, other = draws.between(-2, 2), draws.below(len(gaps)), draws.below(len(gaps))
    edge, kind = max((1 << draws.between(_BITS // 2, _BITS - 1)) + by, 0), draws.below(6)
    # Tighten them all, then perhaps widen one, at another's cost; or set one or all to an edge.
    if kind < 4:
        gaps = [_tightened(gap, by) for gap in gaps]
    if kind in (1, 2):
        gaps[at] = _tightened(2 * gaps[at] + 2, by)
    if kind == 2 and other != at:
        gaps[other] = _tightened(gaps[other] // 2, by)
    if kind in (3, 4):
        gaps[at] = edge * draws.pick((1, 1, -1))
    if kind == 5:
        gaps = [draws.pick((0, edge)), *[edge] * (len(gaps) - 1)]
    amounts = list(accumulate(gaps))
    lift = max(-min(amounts), 0) or max(min(MONOPOLY.max_money - max(amounts), 0), -min(amounts))
    amounts = [min(amount + lift, MONOPOLY.max_money) for amount in amounts]
    return MONEY.writing(seats, amounts)
