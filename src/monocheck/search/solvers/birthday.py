"""Making two hashes collide, where each comes from a part of the state of its own.

Every run draws all the parts anew. Once one run's first operand is another's second, the two
runs' parts are put together. That takes about the square root of the runs that chance needs.
"""

from math import isqrt

from monocheck.search.instrumentation.comparisons import ComparisonSite
from monocheck.search.instrumentation.observer import ObservedTrip
from monocheck.search.instrumentation.operands import Key
from monocheck.search.solvers.attempt import Workbench
from monocheck.spec.compression import State
from monocheck.strategies.mutators.regions import Region

_Sides = tuple[list[Region], list[Region]]  # the regions that change each operand

_BATCH, _MOST_RUNS, _MOST_KEYS, _MOST_MATCHES = 32, 640, 64, 4


def _sides(bench: Workbench, comparison: ComparisonSite) -> dict[Key, _Sides]:
    """For the pairs whose operands depend on no region in common."""
    reader = bench.reader
    here = dict(list(reader.pairs(bench.base, comparison).items())[:_MOST_KEYS])
    sides: dict[Key, _Sides] = {key: ([], []) for key in here}
    for region, seen in bench.probes:
        for key, pair in reader.pairs(seen, comparison).items():
            for side in (0, 1):
                if key in here and pair[side] != here[key][side]:
                    sides[key][side].append(region)
    return {key: (a, b) for key, (a, b) in sides.items() if a and b and set(a).isdisjoint(b)}


def collide(bench: Workbench, comparison: ComparisonSite) -> ObservedTrip | None:
    reader, base = bench.reader, bench.base
    if not (sides := _sides(bench, comparison)):
        return None
    pairs = reader.pairs(base, comparison)
    values = max(abs(operand) for key in sides for operand in pairs[key][:2])
    runs = 2 * isqrt(values // len(sides)) + _BATCH
    if runs > 2 * _MOST_RUNS:
        return None
    regions = dict.fromkeys(region for both in sides.values() for side in both for region in side)
    givers: dict[tuple[Key, int, int], State] = {}  # by the pair, the side and the operand
    matches = 0
    for _ in range(0, min(runs, _MOST_RUNS), _BATCH):
        changes = [[r.redrawing(base.state, bench.draws) for r in regions] for _ in range(_BATCH)]
        for seen in bench.run(base, changes):
            for key, pair in reader.pairs(seen, comparison).items():
                for side in (0, 1) if key in sides else ():
                    givers[key, side, pair[side]] = seen.state
                    if other := givers.get((key, 1 - side, pair[side])):
                        theirs = sides[key][1 - side]
                        both = bench.run_one(
                            seen, [r.column.copying(other, r.slots) for r in theirs]
                        )
                        if (met := reader.pair(both, comparison, key)) and not met.gap:
                            return both
                        if (matches := matches + 1) == _MOST_MATCHES:
                            return None
    return None
