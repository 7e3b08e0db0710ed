"""Which pair of a comparison to solve, and which methods to try on it, the cheapest first."""

from collections.abc import Iterable

from monocheck.search.instrumentation.comparisons import ComparisonSite
from monocheck.search.instrumentation.observer import ObservedTrip
from monocheck.search.instrumentation.operands import Key, Pair
from monocheck.search.solvers import linear
from monocheck.search.solvers.attempt import Equation, Workbench
from monocheck.search.solvers.birthday import collide
from monocheck.search.solvers.descent import DISTANCES, descend
from monocheck.search.solvers.line_search import search_lines
from monocheck.strategies.mutators.columns import CHANCE, CHEST, DEED, POSITION

_LOW_BITS = 4  # of each amount: enough to close the gap that a line search leaves
_NARROW = 64  # a gap that trial closes sooner than algebra does
_PATIENCE, _WINDOWS = 3, 6
_ALTERNATIVES = {POSITION: 5, DEED: 5, CHANCE: 32, CHEST: 32}  # values tried in one region


def _wrong(pair: Pair) -> int:
    return abs(pair.first ^ pair.second)


def _moved_bits(
    bench: Workbench,
    comparison: ComparisonSite,
    here: dict[Key, Pair],
    runs: Iterable[ObservedTrip],
) -> dict[Key, int]:
    """For each pair that these runs change, a mask of the bits that change."""
    role, site = comparison
    moved: dict[Key, int] = {}
    for seen in runs:
        if seen.traces[role].sites.get(site) != bench.base.traces[role].sites[site]:
            for key, pair in bench.reader.pairs(seen, comparison).items():
                if key in here and pair != here[key]:
                    moved[key] = moved.get(key, 0) | _wrong(pair) ^ _wrong(here[key])
    return moved


def _in_packed_output(
    bench: Workbench, comparison: ComparisonSite, here: dict[Key, Pair]
) -> ObservedTrip | None:
    """Picks a window where money sets most of the wrong bits, and mends the others first."""
    base, money = bench.base, bench.money
    inverted = bench.run(
        base, ([each.writing(each.top - each.value(base.state))] for each in money)
    )
    free = _moved_bits(bench, comparison, here, inverted)
    if not free:
        return None
    ranked = sorted(free, key=lambda key: (_wrong(here[key]) & ~free[key]).bit_count())
    key = ranked[bench.draws.below(1 + bench.draws.below(min(len(ranked), _WINDOWS)))]
    equation, at = Equation(bench, comparison, key), base
    if _wrong(here[key]) & ~free[key]:
        rest = descend(
            equation, base, lambda p: (_wrong(p) & ~free[key]).bit_count(), 2 * _PATIENCE
        )
        if rest is None or equation.gap(rest) == 0:
            return rest
        at = rest
    moves = [linear.binary_moves(region) for region in equation.regions() if region in money]
    return linear.solve_linear(equation, at, moves)


def _equation(bench: Workbench, comparison: ComparisonSite, here: dict[Key, Pair]) -> Equation:
    """Picks the pair to solve: mostly one that money changes, and often the nearest of those."""
    of_money = (seen for region, seen in bench.probes if region in bench.money)
    keys = list(_moved_bits(bench, comparison, here, of_money))
    if not keys or bench.draws.chance(0.15):
        keys = list(_moved_bits(bench, comparison, here, (s for _, s in bench.probes)) or here)
    if bench.draws.chance(0.4):
        keys = [min(keys, key=lambda key: abs(here[key].gap))]
    return Equation(bench, comparison, bench.draws.pick(keys))


def _by_algebra(equation: Equation, nearest: ObservedTrip) -> ObservedTrip | None:
    bench, base, regions = equation.bench, equation.bench.base, equation.regions()
    money = [region for region in regions if region in bench.money]
    others = [[bench.alternatives(r, _ALTERNATIVES[r.column])] for r in regions if r not in money]
    plans = [(base, [*map(linear.binary_moves, money), *others])]
    if money:
        digits = [linear.decimal_moves(region, region.value(base.state)) for region in money]
        plans.append((base, [*digits, *others]))
    if len(money) > 1 and equation.distance(nearest) << 8 < equation.distance(base):
        plans.insert(0, (nearest, [linear.binary_moves(region, _LOW_BITS) for region in money]))
    return next(filter(None, (linear.solve_linear(equation, *plan) for plan in plans)), None)


def solve(bench: Workbench, comparison: ComparisonSite, earlier: int) -> ObservedTrip | None:
    """A run with equal operands, if one is found. It tries harder after `earlier` attempts."""
    pairs = bench.reader.pairs(bench.base, comparison)
    if not (here := {key: pair for key, pair in pairs.items() if pair.gap}):
        return None
    is_packed = len(here) > 1 and next(iter(here.values())).radix.bit_count() == 1
    if is_packed and earlier % 4 != 3 and (found := _in_packed_output(bench, comparison, here)):
        return found
    equation = _equation(bench, comparison, here)
    nearest = search_lines(equation)
    if equation.gap(nearest) == 0:
        return nearest
    is_wide = max(equation.distance(seen) for _, seen in bench.probes) > _NARROW
    if is_wide and (found := _by_algebra(equation, nearest) or collide(bench, comparison)):
        return found
    distance = DISTANCES[earlier % len(DISTANCES) if is_wide else 0]
    patience = _PATIENCE + min(earlier, _PATIENCE)
    return descend(equation, nearest, distance, patience, any_pair=len(here) == len(pairs))
