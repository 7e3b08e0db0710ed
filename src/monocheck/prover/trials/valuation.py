"""What the model says of one state: the values of its terms, and the output."""

from collections.abc import Iterator

from monocheck.prover.job import PredictedRun
from monocheck.prover.machine import text
from monocheck.prover.machine.trace import UNKNOWN
from monocheck.prover.machine.values import Opaque, Rope
from monocheck.prover.maximise.ranges import lookup_range
from monocheck.prover.terms.intervals import Interval, interval_of
from monocheck.prover.terms.term import Term, Value

_NUMERALS = {2: "b", 8: "o", 16: "x"}  # Python limits the digits of a decimal one


def _as_bytes(piece: str | bytes) -> bytes:
    """Text that is encoded as it stands is ASCII."""
    return piece.encode() if isinstance(piece, str) else piece


class Valuation:
    """Each term is worked out when it is first needed, since most belong to other shapes."""

    def __init__(self, assignment: dict[Term, int], base: "Valuation | None" = None) -> None:
        """What depends only on variables that have their values in `base` is taken from there."""
        self.assignment, self._base = assignment, base
        shared = base.assignment.items() & assignment.items() if base else ()
        self._own = ~sum(leaf.support for leaf, _ in shared)
        self._ranges = {leaf: (value, value) for leaf, value in assignment.items()}

    def range(self, value: Value) -> Interval:
        """Of an integer. It is one value unless the model has left something unknown."""
        if type(value) is not Term:
            return value, value
        found = self._ranges.get(value)
        if found is None:
            found = self._ranges[value] = self._work_out(value)
        return found

    def _work_out(self, term: Term) -> Interval:
        if not term.args:
            return term.low, term.high
        if self._base and not term.support & self._own:
            return self._base.range(term)
        if term.operation == "lookup":
            if (value := self._entry(term)) is UNKNOWN:
                return lookup_range(term, self._ranges, {})
            return int(value), int(value)
        low, high = interval_of(term.operation, term.data, [*map(self.range, term.args)])
        return max(low, term.low), min(high, term.high)

    def _entry(self, term: Term) -> Value:
        ends = [*map(self.range, term.args)]
        row = [low - a.low for a, (low, high) in zip(term.args, ends, strict=True) if low == high]
        return term.data.values[term.data.codes.item(*row)] if len(row) == len(ends) else UNKNOWN

    def value(self, value: Value) -> Value:
        """Plain data, or `UNKNOWN`."""
        if type(value) is not Term:
            return value
        if value.operation == "lookup" and (not value.is_integer or bool in value.data.types):
            return self._entry(value)
        low, high = self.range(value)
        return low if low == high else UNKNOWN

    def holds(self, conditions: tuple[Value, ...]) -> bool | None:
        """None if that is not known."""
        is_sure = True
        for low, high in map(self.range, conditions):
            if not high:
                return False
            is_sure &= bool(low)
        return is_sure or None

    def text(self, whole: Rope) -> Value:
        """Plain text, or `UNKNOWN`."""
        pieces = [data for (_, longest), data in self._pieces(whole) if longest]
        if None in pieces:
            return UNKNOWN
        if whole.empty == b"":
            return b"".join(map(_as_bytes, pieces))
        return "".join(each.decode("latin-1") if type(each) is bytes else each for each in pieces)

    def outcome(self, output: Value, error_line: int | None) -> PredictedRun:
        shortest = longest = 0
        known: list[tuple[int, bytes]] = []
        for (low, high), data in self._pieces(output):
            if data and shortest == longest:
                data = _as_bytes(data)
                follows = known and known[-1][0] + len(known[-1][1]) == shortest
                start, before = known.pop() if follows else (shortest, b"")
                known.append((start, before + data))
            shortest, longest = shortest + low, longest + high
        return PredictedRun(shortest, longest, tuple(known), error_line)

    def _pieces(self, whole: Value) -> Iterator[tuple[Interval, Value]]:
        """The length of each, and its text or else None."""
        for piece in text.pieces_of(whole):
            if type(piece) is Opaque:
                yield from self._opaque(piece)
            elif (data := self.value(piece)) is UNKNOWN:
                yield self.range(text.length(piece)), None
            else:
                yield (len(data), len(data)), data

    def _opaque(self, piece: Opaque) -> Iterator[tuple[Interval, Value]]:
        size, either = self.range(piece.length), piece.either
        if either and (is_first := self.holds((either.condition,))) is not None:
            yield from self._pieces(either.first if is_first else either.second)
        elif piece.numeral and piece.numeral[1] in _NUMERALS and size[0] == size[1]:
            number, base = self.value(piece.numeral[0]), piece.numeral[1]
            form = f"0{size[0]}{_NUMERALS[base]}"
            yield size, None if number is UNKNOWN else format(number, form)
        else:
            yield size, None
