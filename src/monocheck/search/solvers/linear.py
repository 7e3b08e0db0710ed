"""Solving a comparison whose operands are linear in small changes to the state.

Sums, checksums, CRCs, polynomial hashes and stretches of packed output all are: over the integers,
modulo some number, or over GF(2). Each change is tried alone, a few mixtures show which of those
laws holds, and the changes that cancel the gap are then worked out.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from itertools import combinations
from math import gcd, log2, prod
from operator import xor
from typing import NamedTuple

from monocheck.search.instrumentation.observer import ObservedTrip
from monocheck.search.instrumentation.operands import Pair
from monocheck.search.solvers.attempt import Equation
from monocheck.search.solvers.subset_sum import Lanes, cancel_by_sum, cancel_by_xor
from monocheck.strategies.mutators.draft import Draft, Edit
from monocheck.strategies.mutators.regions import Region

Moves = list[list[Edit]]  # groups of alternatives; the groups do not disturb each other
_Group = list[tuple[Edit, Pair]]
_Reading = Callable[[Pair], Lanes]

_MIXTURES, _TRIES = 5, 8
# Moves are measured until they give so many bits of choice: beyond the gap's width, and in all.
_SPARE_BITS, _MOST_BITS = 8, 72
_NO_MODULUS = 2**61 - 1  # a prime so large that sums which agree modulo it are equal
_CARRIES = 24  # how far digits that are cut from one long number may stray from the sum


def _flip(draft: Draft, seat: int, base: int, unit: int, bit: int) -> None:
    """Flips one bit of one digit of an amount."""
    if player := draft.player(seat):
        digit = player.money // unit % base
        draft.set_money(seat, player.money + ((digit ^ 1 << bit) - digit) * unit)


def binary_moves(region: Region, bits: int = 16) -> Moves:
    return [[Edit(_flip, (region.slots[0], 2, 2**place, 0))] for place in range(bits)]


def decimal_moves(region: Region, money: int) -> Moves:
    """For a checksum of the text. They flip bits of its characters, and keep its length."""
    units = [unit for unit in (1, 10, 100, 1_000) if 10 * unit <= money < 65_000]
    units = [u for u in units if money // u % 10 < 8 and (u < 1_000 or money < 60_000)]
    return [[Edit(_flip, (region.slots[0], 10, unit, bit))] for unit in units for bit in range(3)]


def _reversed(number: int, pair: Pair) -> int:
    digits = (number // pair.radix**place % pair.radix for place in range(pair.digits))
    return reduce(lambda high, digit: high * pair.radix + digit, digits, 0)


def _halves(bits: int) -> _Reading:
    size = 1 << bits
    return lambda p: (p.first // size - p.second // size, p.first % size - p.second % size)


_READINGS: tuple[_Reading, ...] = (
    lambda pair: (pair.gap,),
    lambda pair: (_reversed(pair.first, pair) - _reversed(pair.second, pair),),
    _halves(8),  # as in Fletcher's checksum
    _halves(16),  # and Adler's
)


class _Mixture(NamedTuple):
    parts: list[Pair]  # what each of its moves gave alone
    whole: Pair


class _Problem:
    def __init__(self, equation: Equation, at: ObservedTrip, here: Pair) -> None:
        self._equation, self._at, self._here = equation, at, here
        self._bench, self._draws = equation.bench, equation.bench.draws
        self.groups: list[_Group] = []

    def measure(self, moves: Moves) -> None:
        """Keeps the moves that have an effect, and that keep the output's length."""
        edits = [edit for group in moves for edit in group]
        seen = self._bench.run(self._at, ([edit] for edit in edits))
        pairs = {
            edit: self._equation.pair(each)
            for edit, each in zip(edits, seen, strict=True)
            if len(each.output) == len(self._at.output)
        }
        for group in moves:
            kept = {pair: e for e in group if (pair := pairs.get(e)) and pair != self._here}
            self.groups += [[(edit, pair) for pair, edit in kept.items()]] * bool(kept)

    @property
    def width(self) -> int:
        gaps = [pair.gap - self._here.gap for group in self.groups for _, pair in group]
        return max(map(abs, [*gaps, self._here.gap])).bit_length()

    @property
    def freedom(self) -> float:
        return sum(log2(len(group) + 1) for group in self.groups)

    def mixtures(self) -> list[_Mixture]:
        picks = [
            [self._draws.pick(group) for group in self.groups if self._draws.chance(0.5)]
            for _ in range(_MIXTURES)
        ]
        runs = self._bench.run(self._at, ([edit for edit, _ in pick] for pick in picks))
        return [
            _Mixture([pair for _, pair in pick], whole)
            for pick, seen in zip(picks, runs, strict=True)
            if (whole := self._equation.pair(seen))
        ]

    def by_xor(self, mixtures: list[_Mixture]) -> Iterator[ObservedTrip]:
        def wrong(pair: Pair) -> int:
            return (pair.first ^ pair.second) % (1 << 4 * _MOST_BITS)

        here = wrong(self._here)
        fits = [
            reduce(xor, (wrong(part) ^ here for part in parts), here) == wrong(whole)
            for parts, whole in mixtures
        ]
        for _ in range(2 * (2 * sum(fits) > len(fits))):
            moves = [self._draws.pick(group) for group in self._draws.shuffled(self.groups)]
            if taken := cancel_by_xor(here, [wrong(pair) ^ here for _, pair in moves]):
                yield self._bench.run_one(self._at, [moves[at][0] for at in taken])

    def _effect(self, read: _Reading, pair: Pair) -> Lanes:
        return tuple(a - b for a, b in zip(read(pair), read(self._here), strict=True))

    def _error(self, read: _Reading, mixture: _Mixture) -> Lanes:
        effects = [self._effect(read, pair) for pair in (mixture.whole, *mixture.parts)]
        return tuple(lane[0] - sum(lane[1:]) for lane in zip(*effects, strict=True))

    def _modulus(self, errors: Sequence[int], span: int) -> int | None:
        """A modulus that explains all of the errors, or all but one."""
        for some in (errors, *combinations(errors, len(errors) - 1)):
            if (modulus := gcd(*some)) == 0 or modulus > max(span // 2, 6):
                return modulus or _NO_MODULUS
        for size in (self._here.radix**self._here.digits, 1 << span.bit_length()):
            strays = [abs((error + size // 2) % size - size // 2) for error in errors]
            if size > 32 * _CARRIES and max(strays) <= _CARRIES:
                return size
        return None

    def by_sum(self, mixtures: list[_Mixture], read: _Reading) -> Iterator[ObservedTrip]:
        effects = [[self._effect(read, pair) for _, pair in group] for group in self.groups]
        lanes = list(zip(*(effect for group in effects for effect in group), strict=True))
        errors = zip(*(self._error(read, mixture) for mixture in mixtures), strict=True)
        spans = [max(map(abs, lane)) for lane in lanes]
        found = [self._modulus(each, span) for each, span in zip(errors, spans, strict=True)]
        if None in found or not all(spans):
            return
        moduli = tuple(min(each or 0, _NO_MODULUS) for each in found)
        if len(moduli) > 1:
            moduli = tuple(min(each, 2**31 - 1) for each in moduli)
        span = prod(min(m, 8 * span) for m, span in zip(moduli, spans, strict=True))
        value = read(self._here)
        for tries in range(_TRIES):
            order = self._draws.shuffled(range(len(effects)))
            choice = cancel_by_sum(value, [effects[at] for at in order], moduli, span)
            if choice is None and tries:
                return
            if choice:
                edits = [self.groups[order[at]][pick][0] for at, pick in choice]
                yield (seen := self._bench.run_one(self._at, edits))
                # What is left over is mostly carries, which the next choice will have as well.
                pair = self._equation.pair(seen)
                if pair and abs(read(pair)[0]) <= _CARRIES:
                    value = (value[0] + int(read(pair)[0] * 0.6), *value[1:])


def solve_linear(
    equation: Equation, at: ObservedTrip, moves: Sequence[Moves]
) -> ObservedTrip | None:
    """A run with equal operands, if one is found. `moves` are by region, and used as needed."""
    if not (here := equation.pair(at)):
        return None
    problem = _Problem(equation, at, here)
    for more in moves:
        problem.measure(more)
        if problem.freedom >= min(problem.width + _SPARE_BITS, _MOST_BITS):
            break
    if len(problem.groups) < 2 or len(mixtures := problem.mixtures()) < _MIXTURES - 2:
        return None
    tries = [problem.by_xor(mixtures), *(problem.by_sum(mixtures, read) for read in _READINGS)]
    return next((seen for each in tries for seen in each if equation.gap(seen) == 0), None)
