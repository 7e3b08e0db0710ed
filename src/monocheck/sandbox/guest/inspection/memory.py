"""Finding tables in another process's memory, whatever language it is written in."""
# mypy: allow-untyped-calls

import ctypes
import os
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .records import IsJail, Records, beside_their_squares, in_java_maps
from .tables import (
    DIP,
    DIPS,
    EVEN,
    GO_TO_JAIL,
    JAIL,
    LEAST,
    OTHERS,
    RUNS,
    SQUARES,
    Shape,
    is_like_odds,
)

_PAGE = 4096
_CHUNK, _OVERLAP = 1 << 20, 2 * _PAGE
_PAGES_AROUND = 4  # a change, within which the rest of its table lies
_MOST_BYTES = 1 << 28  # of pages in use, in one scan
# In bytes, from one square's figure to the next: in an array of numbers, structs or objects.
_STRIDES = (4, 8, 12, 16, 24, 32, 40, 48, 56, 64)
_KINDS = ("i4", "i8", "f8", "f4")
# What JAIL's figure may be, as a count, a fraction or a percentage.
_COUNTS, _FRACTIONS, _PERCENTAGES = (150, 2**27), (0.035, 0.12), (3.5, 12)
# In items, from one count of doubles to the next: side by side, or in rows with or without headers.
_RUN_GAPS = (1, SQUARES, SQUARES + 2)
_RUN_GOES_ON = (0.05, 0.6)  # square by square: about one time in four, or in six
_REPEATS_IN_A_TRAIL = 6  # 40 rolls have about 14
_MOST_PER_CHUNK = 200
_FIRST, _LEVELS_BELOW = 4, 2  # so many squares from GO on are so many levels below JAIL, at least
_AS_A_SQUARE = (0.6, 1.4)  # G2J against GO, in a game that wrongly ends rolls there

_libc, _ONE = ctypes.CDLL(None), ctypes.c_ulong(1)
_Span = ctypes.c_size_t * 2  # struct iovec


class TableAddress(NamedTuple):
    address: int  # of GO's figure
    kind: str
    stride: int  # in bytes
    run_gap: int = 0  # in bytes; if not 0, each figure is a sum over the counts of doubles


class Scan(NamedTuple):
    places: list[TableAddress]  # of arrays, which can be read again
    records: dict[int, Records]  # tables in no order, by the address of JAIL's record


class Memory:
    def __init__(self, pid: int, shape: Shape) -> None:
        self._pid, self._shape = pid, shape

    def _read(self, address: int, size: int, name: str = "mem") -> bytes:
        # Opened anew each time, since a launcher may have replaced itself with the real program.
        with suppress(OSError, OverflowError), open(f"/proc/{self._pid}/{name}", "rb", 0) as file:
            return os.pread(file.fileno(), size, address)
        return b""

    def _add(self, address: int, kind: str, amount: float) -> None:
        """Adds to one figure, by a system call, since the watcher may only read /proc."""
        if amount and (data := self._read(address, np.dtype(kind).itemsize)):
            figure = (np.frombuffer(data, kind) + np.array([amount])).astype(kind)
            here, there = (_Span(at, len(data)) for at in (figure.ctypes.data, address))
            _libc.process_vm_writev(self._pid, here, _ONE, there, _ONE, ctypes.c_ulong(0))

    def change(self, place: TableAddress, figures: list[float]) -> None:
        if found := self._values_and_unit(place):
            values, unit = found
            for square, figure in enumerate(figures):
                address = place.address + square * place.stride
                self._add(address, place.kind, unit * (figure - values[square]))

    def change_records(self, records: Records, figures: list[float]) -> None:
        for square, address in records.addresses:
            self._add(address, records.kind, figures[square] - records.values[square])

    def values(self, place: TableAddress) -> list[Any] | None:
        return found[0] if (found := self._values_and_unit(place)) else None

    @np.errstate(all="ignore")
    def _values_and_unit(self, place: TableAddress) -> tuple[list[Any], int] | None:
        address, kind, stride, gap = place
        size = (SQUARES - 1) * stride + (RUNS - 1) * gap + np.dtype(kind).itemsize
        if len(data := self._read(address, size)) < size:
            return None
        rows = np.ndarray((RUNS if gap else 1, SQUARES), kind, data, strides=(gap, stride)).copy()
        # G2J is never counted, so its place may hold a pointer, a NaN or a runtime's "undefined".
        may_be_v8 = (kind, stride) == ("i4", 8)
        if (
            may_be_v8
            or not _AS_A_SQUARE[0] < rows[0, GO_TO_JAIL] / (rows[0, 0] or 1) < _AS_A_SQUARE[1]
        ):
            rows[:, GO_TO_JAIL] = 0
        if not (np.isfinite(rows).all() and (rows >= 0).all() and (rows < 2**53).all()):
            return None
        if gap and not _within(rows[1:, OTHERS] / rows[:-1, OTHERS], _RUN_GOES_ON).all():
            return None
        values = rows.sum(axis=0, dtype=kind[0] + "8")
        # Ruby and others keep a small integer n as 2n + 1.
        is_tagged = kind[0] == "i" and (values % 2).sum() == SQUARES - 1
        return ((values // 2).tolist(), 2) if is_tagged else (values.tolist(), 1)

    def _chunks(self) -> Iterator[tuple[int, bytes]]:
        """What the program can write to, less the libraries' data and the pages never touched."""
        with suppress(OSError), open(f"/proc/{self._pid}/maps") as maps:
            lines = [line.split() for line in maps]
            for span, rights, *rest in lines:
                if rights != "rw-p" or ".so" in rest[-1] or rest[-1].endswith(".jsa"):
                    continue
                start, end = (int(part, 16) for part in span.split("-"))
                yield from self._pages_in_use(start, end)

    def _pages_in_use(self, start: int, end: int) -> Iterator[tuple[int, bytes]]:
        entries = self._read(start // _PAGE * 8, (end - start) // _PAGE * 8, "pagemap")
        used = np.frombuffer(entries, "u8") >> np.uint64(62) > 0  # present or swapped
        for first, last in _stretches(used):
            for at in range(start + first, start + last, _CHUNK):
                yield at, self._read(at, min(_CHUNK + _OVERLAP, start + last - at))

    def _batches(self) -> Iterator[list[tuple[int, bytes]]]:
        """The chunks in groups, since a heap may be in a thousand small pieces."""
        batch, size, left = [], 0, _MOST_BYTES
        for chunk in self._chunks():
            batch.append(chunk)
            if (size := size + len(chunk[1])) >= _CHUNK:
                yield batch
                batch, size, left = [], 0, left - size
            if left < 0:
                return
        yield batch

    @np.errstate(all="ignore")
    def scan(self, *, is_end: bool, codes: Sequence[str] | None, with_copies: bool = False) -> Scan:
        """The tables in memory: counts, and with `is_end` odds too.

        Records are looked for unless `codes` is None. It holds the names that may key a Java map.
        """
        found, odds = Scan([], {}), set()
        is_jail = partial(_may_be_jail, or_odds=is_end)
        for batch in self._batches():
            data = b"".join(piece for _, piece in batch)
            for kind in _KINDS:
                shaped = _shaped_like_odds(data, kind, self._shape.jail_most, is_jail)
                for offset, stride in shaped[-_MOST_PER_CHUNK:]:
                    # An iteration leaves thousands of copies of its last step behind.
                    first = np.ndarray(SQUARES, kind, data, offset, (stride,))
                    if (first % 1).any() and first.tobytes() in odds and not with_copies:
                        continue
                    odds.add(first.tobytes())
                    found.places.extend(self._places(_address(batch, offset), kind, stride))
            if codes is not None:
                records = list(beside_their_squares(data, is_jail, partial(_address, batch)))
                records += in_java_maps(data, codes, self._read) if codes else ()
                for offset, table in records:
                    if is_like_odds(table.values, self._shape):
                        found.records[_address(batch, offset)] = table
        return found

    def _places(self, address: int, kind: str, stride: int) -> Iterator[TableAddress]:
        place = TableAddress(address, kind, stride)
        values = self.values(place)
        if values and is_like_odds(values, self._shape) and not is_a_trail(values):
            yield place
            yield from (place._replace(run_gap=gap * np.dtype(kind).itemsize) for gap in _RUN_GAPS)


class ChangedMemory(Memory):
    """Scans only what has changed since the last scan, which between pauses is very little."""

    def __init__(self, pid: int, shape: Shape) -> None:
        super().__init__(pid, shape)
        self._checksums: dict[int, int] = {}  # by page

    def _chunks(self) -> Iterator[tuple[int, bytes]]:
        before, self._checksums = self._checksums, {}
        for at, data in super()._chunks():
            sums = np.frombuffer(data, "u8").reshape(-1, _PAGE // 8).sum(axis=1).tolist()
            now = dict(zip(range(at, at + len(data), _PAGE), sums, strict=True))
            self._checksums |= now
            is_changed = [before.get(page) != checksum for page, checksum in now.items()]
            if any(is_changed):
                is_near = np.convolve(is_changed, np.ones(2 * _PAGES_AROUND + 1)) > 0
                for first, last in _stretches(is_near[_PAGES_AROUND:-_PAGES_AROUND]):
                    yield at + first, data[first:last]


def _stretches(pages: NDArray[np.bool_]) -> list[list[int]]:
    """Where each run of chosen pages starts and ends, in bytes."""
    edges = np.flatnonzero(np.diff(pages, prepend=False, append=False)) * _PAGE
    return list(edges.reshape(-1, 2).tolist())


def is_a_trail(values: Sequence[float]) -> bool:
    """Whether these are one boxed count for each roll, where a square that recurs is one higher."""
    steps = np.triu(np.subtract.outer(values, values))
    return bool((steps == -1).sum() - (steps == 1).sum() >= _REPEATS_IN_A_TRAIL)


def _address(batch: list[tuple[int, bytes]], offset: int) -> int:
    starts = [0, *accumulate(len(piece) for _, piece in batch)]
    at = bisect_right(starts, offset) - 1
    return batch[at][0] + offset - starts[at]


def _within(items: NDArray[Any], ends: tuple[float, float]) -> NDArray[np.bool_]:
    return (items >= ends[0]) & (items <= ends[1])


def _may_be_jail(items: NDArray[Any], *, or_odds: bool) -> NDArray[np.bool_]:
    fits = _within(items, _COUNTS)
    if items.dtype.kind == "f":
        fits &= (items.itemsize == 8) and (items == items.round())
        if or_odds:
            fits |= _within(items, _FRACTIONS) | _within(items, _PERCENTAGES)
    return fits


@np.errstate(all="ignore")  # memory read as floats is full of NaNs
def _shaped_like_odds(
    data: bytes, kind: str, jail_most: float, may_be_jail: IsJail
) -> list[tuple[int, int]]:
    """The offset and the stride, in bytes, of each run of figures that JAIL stands out of."""
    size = np.dtype(kind).itemsize
    items, found = np.frombuffer(data, kind, len(data) // size), []
    is_jail = may_be_jail(items)
    if not is_jail.any():
        return []
    # The first squares are tested everywhere at once, which leaves few to be picked out. That is
    # done on one byte of each float, which is about 8 times its logarithm to base 2.
    items = items.astype(np.float32)
    levels = (items.view("u4") >> 20).astype("u1")
    lowered, spread = levels - np.uint8(_LEVELS_BELOW), int(8 * np.log2(2 * jail_most))
    for step in (stride // size for stride in _STRIDES if not stride % size):
        count = max(0, len(items) - (SQUARES - 1) * step)
        jails = slice(JAIL * step, JAIL * step + count)
        fits = is_jail[jails].copy()
        for square in OTHERS[:_FIRST]:
            fits &= lowered[jails] - levels[square * step :][:count] <= spread
        at = np.flatnonzero(fits)
        at = at[(items[at] != items[at + step]) | (items[at + 2 * step] != items[at + 3 * step])]
        for squares in (OTHERS[_FIRST : 3 * _FIRST], OTHERS):
            rest, jail = (
                items[at[:, None] + np.array(squares) * step],
                items[at + JAIL * step, None],
            )
            fits = ((rest < jail) & (rest > jail * (LEAST / jail_most))).all(axis=1)
            at, rest = at[fits], rest[fits]
        dips = items[at[:, None] + np.array(DIPS[:-1]) * step]
        has_dips = (dips < DIP * rest[:, :1]).sum(axis=1) >= 2  # against GO
        is_even = rest.max(axis=1) / EVEN < rest.min(axis=1)
        is_varied = (np.diff(rest) != 0).mean(axis=1) > 0.9
        at = at[is_varied & (has_dips | is_even)]
        found += [(first * size, step * size) for first in at.tolist()]
    return found
