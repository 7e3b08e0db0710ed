"""Where the costliest state's bits go. This explains a bound, and the bound never rests on it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import gcd, log2
from typing import NamedTuple

from monocheck.prover.fields import Variables
from monocheck.prover.job import Part
from monocheck.prover.machine import text
from monocheck.prover.machine.values import Opaque, Union
from monocheck.prover.maximise.ranges import Ranges, narrowed, pinned, range_of
from monocheck.prover.maximise.structure import support_of
from monocheck.prover.refining import CostlyState, Refined
from monocheck.prover.terms.sums import total
from monocheck.prover.terms.tables import values_of
from monocheck.prover.terms.term import UNKNOWN_SUPPORT, Term, Value, below, interval, is_integer
from monocheck.spec.compression.scoring import BITS_PER_BYTE, Output

_SEATS, _MIXED, _REST, _GAP = "seats and markers", "mixed parts", "the rest", "gap"
_WIDEST_DIGIT = 2**48  # a larger number is one in which fields were packed


class _Share(NamedTuple):
    name: str
    bits: float
    lines: tuple[int, ...] = ()
    size: Value = 0  # the length of the text that it stands for, if it is one
    contents: Value = None  # of a mixed share
    is_rough: bool = False  # counted from an interval, which may hold values that never come


def account(outcome: Refined, form: Output) -> tuple[tuple[Part, ...], tuple[int, ...]]:
    """Parts that add up to the bound, and the lines where no state is known to reach it."""
    if not outcome.witnesses:
        return (), _lines(_unknowns(outcome.ending.bits) or [outcome.ending.bits])
    witness = outcome.witnesses[0]
    shares = _Accountant(outcome.variables, witness, form).shares()
    by_name: dict[str, list[_Share]] = defaultdict(list)
    for share in shares:
        by_name[share.name].append(share)
    bits = {name: round(sum(share.bits for share in own), 2) for name, own in by_name.items()}
    bits[_REST] = round(witness.bits - sum(bits[name] for name in bits if name != _REST), 2)
    bits[_GAP] = outcome.bound - witness.bits
    lines = _telling({name: {n for s in own for n in s.lines} for name, own in by_name.items()})
    gap_lines = _gap_lines(outcome, witness, by_name, lines)
    lines[_GAP] = gap_lines
    order = [_SEATS, *_supports(outcome.variables)]
    names = dict.fromkeys([*order, *sorted(set(bits) - {_REST, _GAP}), _REST, _GAP])
    parts = (Part(name, bits[name], lines.get(name, ())) for name in names if bits.get(name, 0) > 0)
    return tuple(parts), gap_lines


def _supports(state: Variables) -> dict[str, int]:
    return {
        "money": support_of(state.money),
        "jail cards": state.hands.number.support,
        "positions": support_of([place.number for place in state.places]),
        "properties": support_of([each.number for each in state.properties]),
        "decks": support_of([term for deck in state.decks for term in (deck.spot, *deck.faces)]),
    }


def _lines(values: Iterable[Value]) -> tuple[int, ...]:
    return tuple(sorted({n for each in values if type(each) is Term for n in each.lines if n}))


def _telling(lines: dict[str, set[int]]) -> dict[str, tuple[int, ...]]:
    """Without the lines that most parts share, such as a helper's, where a part has its own."""
    shared = {n for own in lines.values() for n in own if sum(n in o for o in lines.values()) > 2}
    return {name: tuple(sorted(own - shared or own)) for name, own in lines.items()}


def _unknowns(size: Value) -> list[Term]:
    return [term for term in below(size) if term.operation == "unknown"]


def _gap_lines(
    outcome: Refined,
    witness: CostlyState,
    by_name: dict[str, list[_Share]],
    lines: dict[str, tuple[int, ...]],
) -> tuple[int, ...]:
    """Where a value was lost track of, and the parts that have a higher bound than they reach."""
    at_witness = pinned(witness.assignment)
    least, most = range_of(witness.ending.bits, at_witness)
    found = set(_lines(_unknowns(witness.ending.bits)) if least < most else ())
    if most < outcome.bound:
        loose = set(_lines(_unknowns(outcome.ending.bits)))
        for name, shares in by_name.items():
            size = total(share.size for share in shares)
            if outcome.maximiser.peak(size, outcome.domains).bound > range_of(size, at_witness)[1]:
                varying = (share for share in shares if type(share.size) is Term)
                loose |= {n for share in varying for n in share.lines if n in lines[name]}
        found |= loose or {n for own in lines.values() for n in own}
    return tuple(sorted(found))


def _fitted(shares: list[_Share], bits: float) -> list[_Share]:
    """Scaled down if they come to more. If they come to less, the difference is the rest."""
    found = sum(share.bits for share in shares)
    if found <= bits:
        return [*shares, _Share(_REST, bits - found)]
    rough = sum(share.bits for share in shares if share.is_rough)
    if rough > 2 * (found - bits):
        scale = 1 - (found - bits) / rough
        return [s._replace(bits=s.bits * scale) if s.is_rough else s for s in shares]
    return [share._replace(bits=share.bits * bits / found) for share in shares]


def _with_markers(shares: list[_Share]) -> list[_Share]:
    """Fixed text between two fields of one part is that part's."""
    named = [at for at, share in enumerate(shares) if share.name != _SEATS]
    for start, end in pairwise(named):
        if (name := shares[start].name) == shares[end].name:
            shares[start:end] = [share._replace(name=name) for share in shares[start:end]]
    return shares


class _Accountant:
    """Follows the output back to the fields, along the branches that the witness takes."""

    def __init__(self, state: Variables, witness: CostlyState, form: Output) -> None:
        self.supports, self.witness = _supports(state), witness
        self.unit = BITS_PER_BYTE if form == "bytes" else 1
        self.domains, self.ranges = pinned(witness.assignment), Ranges()
        self._followed: dict[tuple[Opaque, float], list[_Share]] = {}

    def shares(self) -> list[_Share]:
        shares = self._unmixed(self._text(self.witness.ending.output, self.unit))
        # They come to more only by a final newline that is free.
        free = max(sum(share.bits for share in shares) - self.witness.bits, 0)
        return [*shares, _Share(_SEATS, -free)]

    def _most(self, value: Value) -> int:
        if type(value) is Term and value not in self.ranges:
            nodes = [term for term in below(value) if term not in self.ranges]
            self.ranges = narrowed(nodes, self.domains, self.ranges)
        return self.ranges[value][1] if type(value) is Term else int(value)

    def _name(self, term: Term) -> str:
        names = [name for name, support in self.supports.items() if support & term.support]
        if len(names) > 2 or (not names and term.support & UNKNOWN_SUPPORT):
            return _MIXED
        return " and ".join(names) or _SEATS

    def _text(self, value: Value, unit: float) -> list[_Share]:
        while type(value) is Union:
            value = value.first if self._most(value.condition) else value.second
        if text.empty_of(value) is None:
            return self._number(value) if is_integer(value) else []
        pieces = text.pieces_of(value)
        return _with_markers([share for piece in pieces for share in self._piece(piece, unit)])

    def _piece(self, piece: Value, unit: float) -> list[_Share]:
        if type(piece) is Opaque:
            if (piece, unit) not in self._followed:
                self._followed[piece, unit] = self._opaque(piece, unit)
            return self._followed[piece, unit]
        size = text.length(piece)
        if type(piece) is not Term:
            return [_Share(_SEATS, size * unit)]
        return [_Share(self._name(piece), self._most(size) * unit, _lines([piece]), size, piece)]

    def _opaque(self, piece: Opaque, unit: float) -> list[_Share]:
        size, bits = piece.length, self._most(piece.length) * unit
        inner = [share for each in piece.origin for share in self._text(each, unit)]
        names = {share.name for share in inner} - {_SEATS, _REST}
        names |= {self._name(size)} - {_SEATS} if type(size) is Term else set()
        if len(names) == 1 and _MIXED not in names:  # so its markers and padding are that part's
            lines = {n for share in inner for n in share.lines} or _lines([size])
            return [_Share(names.pop(), bits, tuple(lines), size)]
        if any(share.name != _SEATS for share in inner) or type(size) is not Term:
            return _fitted(inner, bits)
        return _fitted(self._addends(size, unit), bits)

    def _addends(self, size: Term, unit: float) -> list[_Share]:
        """Of a length that was counted up apart from the text, as in `"0" * n`."""
        sums = [term for term in below(size) if term.operation == "sum"]
        if not sums:
            return [_Share(self._name(size), self._most(size) * unit, _lines([size]), size)]
        longest = max(sums, key=lambda term: len(term.args))
        return [
            _Share(self._name(term), max(factor * self._most(term), 0) * unit, _lines([term]), term)
            for term, factor in zip(longest.args, longest.data[1], strict=True)
        ]

    def _unmixed(self, shares: list[_Share]) -> list[_Share]:
        """Characters that were cut from one number are accounted for as that number is."""
        found, cut_from = list[_Share](), defaultdict[tuple[Term, ...], list[_Share]](list)
        for share in shares:
            is_cut = share.name == _MIXED and (sources := self._sources(share.contents))
            (cut_from[sources] if is_cut else found).append(share)
        for sources, own in cut_from.items():
            inner = [share for source in sources for share in self._number(source)]
            is_clearer = any(share.name != _MIXED for share in inner)
            found += _fitted(inner, sum(share.bits for share in own)) if is_clearer else own
        return found

    def _sources(self, contents: Value) -> tuple[Term, ...]:
        numbers = [t for t in below(contents) if t.is_integer and self._name(t) == _MIXED]
        read = tuple(term for term in numbers if term in text.read_from)
        return read or tuple(sorted(numbers, key=_span)[-1:])

    def _number(self, number: Value) -> list[_Share]:
        """A digit takes the logarithm of the count of values that it may have."""
        shares = []
        for digit, lines in self._digits(number):
            if digit in text.read_from:
                digits, base = text.read_from[digit]
                shares += self._text(digits, log2(base))
            else:
                is_rough = digit.operation not in ("variable", "lookup")
                bits = log2(_count(digit))
                shares.append(_Share(self._name(digit), bits, lines, 0, digit, is_rough))
        return shares

    def _digits(self, number: Value) -> Iterator[tuple[Term, tuple[int, ...]]]:
        pending, seen = [(number, _lines([number]))], set[Term]()
        while pending:
            term, lines = pending.pop()
            if type(term) is not Term or term in seen:
                continue
            seen.add(term)
            lines = _lines([term]) or lines
            if term in text.read_from or not (inner := self._packed_in(term)):
                yield term, lines
            else:
                pending += [(each, lines) for each in inner]

    def _packed_in(self, term: Term) -> tuple[Value, ...]:
        """Nothing, if it is a digit."""
        if term.operation == "product":
            return (max(term.args, key=self._is_no_weight),)
        is_one_part = self._name(term) in (_SEATS, *self.supports)
        if term.operation == "lookup" or (is_one_part and _span(term) < _WIDEST_DIGIT):
            return ()
        if term.operation == "choice":
            return (term.args[1 if self._most(term.args[0]) else 2],)
        if term.operation in ("quotient", "remainder"):
            return term.args[:1] if _span(term) >= _WIDEST_DIGIT else ()
        return self._by_weight(term) if term.operation == "sum" else term.args

    def _by_weight(self, number: Term) -> tuple[Value, ...]:
        """Addends of one part and one weight are one digit, as the comparisons of a rank are."""
        groups = defaultdict[Value, list[Term]](list)
        for term, factor in zip(number.args, number.data[1], strict=True):
            is_flag = term.operation == "lookup" and _span(term) == 1
            groups[(self._name(term), factor) if is_flag else term].append(term)
        return tuple(total(own) if len(own) > 1 else own[0] for own in groups.values())

    def _is_no_weight(self, factor: Term) -> tuple[bool, bool, int]:
        """A radix or a weight is seldom able to be 0, and is no sum of digits."""
        inner: tuple[Value, ...] = (factor,)
        while len(inner) == 1 and type(inner[0]) is Term and inner[0].operation != "product":
            inner = self._packed_in(inner[0])
        return len(inner) > 1, factor.low <= 0, -_span(factor)


def _span(value: Value) -> int:
    low, high = interval(value)
    return high - low


def _count(digit: Term) -> int:
    """Its table may hold its weight, and the weights of other digits of the same field."""
    if digit.operation == "lookup":
        return len(values_of(digit))
    return _span(digit) // (gcd(*digit.data[1]) if digit.operation == "sum" else 1) + 1
