"""Solving along straight lines through the amounts of money and the positions.

A line may move several at once, in the proportions that keep an earlier equality true.
"""

from itertools import pairwise
from math import gcd

from monocheck.search.instrumentation.comparisons import ComparisonSite
from monocheck.search.instrumentation.observer import ObservedTrip
from monocheck.search.solvers.attempt import Equation, Workbench
from monocheck.strategies.mutators.columns import MONEY
from monocheck.strategies.mutators.regions import Region

Direction = dict[Region, int]

_MOST_GUARDS, _MOST_LINES = 3, 10
# Secant steps that may fail to halve the gap, and steps in all: enough to bisect 16 bits.
_PATIENCE, _MOST_STEPS = 3, 20
_STRIDES = (1, 257, 4_099)  # a step of 1 seldom changes a quotient or a high byte


def _reach(at: ObservedTrip, direction: Direction) -> tuple[int, int]:
    """The fewest and the most steps that keep every region in its range."""
    ends = [
        sorted((-region.value(at.state) / by, (region.top - region.value(at.state)) / by))
        for region, by in direction.items()
    ]
    return int(max(low for low, _ in ends)), int(min(high for _, high in ends))


def _step(bench: Workbench, at: ObservedTrip, direction: Direction, steps: int) -> ObservedTrip:
    edits = [each.writing(each.value(at.state) + steps * by) for each, by in direction.items()]
    return bench.run_one(at, edits)


def _near(at: ObservedTrip, direction: Direction, stride: int) -> int:
    """A number of steps: `stride` backwards if there is room, or else as many as there are."""
    low, high = _reach(at, direction)
    return -stride if low <= -stride else min(stride, high) if high > -low else low


def _one_step(bench: Workbench, direction: Direction) -> ObservedTrip:
    return _step(bench, bench.base, direction, _near(bench.base, direction, 1))


def _broken_guard(equation: Equation, probe: ObservedTrip) -> Equation | None:
    """The last equality on the way to the comparison that holds at the base and not here."""
    bench, (role, target) = equation.bench, equation.comparison
    printed, reader = bench.base.traces[role].sites, bench.reader
    order = list(printed)
    for site in reversed(order[: order.index(target) + 1]):
        if probe.traces[role].sites.get(site, printed[site]) != printed[site]:
            after = reader.pairs(probe, comparison := ComparisonSite(role, site))
            for key, pair in reader.pairs(bench.base, comparison).items():
                if not pair.gap and key in after and after[key].gap:
                    return Equation(bench, comparison, key)
    return None


def _keeping(guard: Equation, directions: list[Direction]) -> list[Direction]:
    """Combinations of these directions, and multiples of one, that leave the guard's gap at 0."""
    bench, base = guard.bench, guard.bench.base
    slopes = []
    for direction in directions:
        steps = _near(base, direction, 1)
        slopes.append((guard.gap(_step(bench, base, direction, steps)) or 0) * steps)
    pivot = min(range(len(slopes)), key=lambda at: abs(slopes[at]) or float("inf"))
    kept = []
    for at, (direction, slope) in enumerate(zip(directions, slopes, strict=True)):
        if at != pivot and slopes[pivot]:
            mixed = {
                region: slopes[pivot] * direction.get(region, 0)
                - slope * directions[pivot].get(region, 0)
                for region in direction | directions[pivot]
            }
            if divisor := gcd(*mixed.values()):
                kept.append({region: by // divisor for region, by in mixed.items() if by})
    # A guard on a remainder holds again after a whole period.
    far = [_near(base, directions[pivot], stride) for stride in (9_973, 7_001, 3_331)]
    gaps = [guard.gap(_step(bench, base, directions[pivot], steps)) or 0 for steps in far]
    period = gcd(*(gap - slopes[pivot] * steps for gap, steps in zip(gaps, far, strict=True)))
    if period > 1:
        kept.append({region: by * period for region, by in directions[pivot].items()})
    return kept


def _directions(equation: Equation) -> list[Direction]:
    """The directions in which a step still reaches the comparison."""
    bench = equation.bench
    open_ways: list[Direction] = []
    untried = [{region: 1} for region in equation.regions(or_lose_it=True) if region.is_number]
    # Moving the amounts together keeps every test of their differences, even at its edge.
    together = {region: 1 for way in untried for region in way if region.column is MONEY}
    for _ in range(_MOST_GUARDS + 1):
        probes = [(way, _one_step(bench, way)) for way in untried]
        open_ways += [way for way, seen in probes if equation.pair(seen)]
        closed = [(way, seen) for way, seen in probes if not equation.pair(seen)]
        guards = [_broken_guard(equation, seen) for _, seen in closed]
        # If no equality broke, the step crossed a bound, and a step the other way will not.
        open_ways += [way for (way, _), guard in zip(closed, guards, strict=True) if not guard]
        untried = [way for (way, _), guard in zip(closed, guards, strict=True) if guard]
        if closed and len(together) > 1:
            if equation.pair(_one_step(bench, together)):
                open_ways.append(together)
            together = {}
        if not untried:
            break
        untried = _keeping(next(filter(None, guards)), untried)
    return open_ways


def _next_step(gaps: dict[int, int], low: int, high: int, bisects: bool) -> int | None:
    """The next point to try, by the secant method or by bisection. `gaps` are by point."""
    points = sorted(gaps)
    brackets = [(a, b) for a, b in pairwise(points) if gaps[a] * gaps[b] < 0]
    if brackets:
        a, b = min(brackets, key=lambda ends: abs(gaps[ends[0]]) + abs(gaps[ends[1]]))
        if bisects:
            return (a + b) // 2
    else:
        a = min(points, key=lambda point: abs(gaps[point]))
        others = [point for point in points if gaps[point] != gaps[a]]
        if not others:
            return None
        b = min(others, key=lambda point: abs(point - a))
    rise = gaps[b] - gaps[a]
    return max(low, min(high, a - (2 * gaps[a] * (b - a) + rise) // (2 * rise)))


def _along(equation: Equation, at: ObservedTrip, direction: Direction) -> ObservedTrip:
    """The nearest point to equality that is found on one line."""
    low, high = _reach(at, direction)
    seen, gaps = {0: at}, {0: equation.gap(at) or 0}
    first = _near(at, direction, 1)
    opening = [first, -first, *(_near(at, direction, stride) for stride in _STRIDES[1:])]
    stalls = 0
    for _ in range(_MOST_STEPS):
        best = min(gaps, key=lambda point: abs(gaps[point]))
        is_bracketed = min(gaps.values()) < 0 < max(gaps.values())
        steps = _next_step(gaps, low, high, bisects=stalls > 0)
        while steps is None and opening:
            steps = opening.pop(0)
            steps = steps if low <= steps <= high and steps not in seen else None
        if not gaps[best] or steps is None or steps in seen or stalls > _PATIENCE:
            break
        seen[steps] = _step(equation.bench, at, direction, steps)
        if (gap := equation.gap(seen[steps])) is None:
            middle = best + int((steps - best) / 2)  # an earlier test now fails: go half as far
            low, high = (low, middle) if steps > best else (middle, high)
            stalls += len(gaps) > 1
        else:
            gaps[steps] = gap
            has_slope = len(set(gaps.values())) > 2
            is_slow = has_slope and 2 * abs(gap) > abs(gaps[best])
            stalls += is_slow or (is_bracketed and gap in list(gaps.values())[:-1] and not stalls)
    return seen[min(gaps, key=lambda point: abs(gaps[point]))]


def search_lines(equation: Equation) -> ObservedTrip:
    """The run nearest to equality. At equality, the points on either side are run too."""
    bench, at = equation.bench, equation.bench.base
    directions = bench.draws.shuffled(_directions(equation))

    def steepness(direction: Direction) -> int:
        probe = _one_step(bench, direction)
        return abs((equation.gap(probe) or 0) - (equation.gap(bench.base) or 0))

    # The steep lines cover the distance, and the gentle ones close what is left.
    directions.sort(key=steepness, reverse=True)
    idle = 0
    for direction in directions[-_MOST_LINES:]:
        before, at = equation.distance(at), _along(equation, at, direction)
        if equation.gap(at) == 0:
            low, high = _reach(at, direction)
            for steps in range(max(low, -1), min(high, 1) + 1):
                _step(bench, at, direction, steps)
            break
        idle = idle + 1 if equation.distance(at) == before else 0
        if idle == _PATIENCE and direction is not directions[-1]:
            return _along(equation, at, directions[-1])
    return at
