"""Tables in no order, as in a hash map or a tree: each figure lies beside its square's number.

The records of one table are made together, so they are looked for around each that may be JAIL's.
"""

import struct
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .tables import GO_TO_JAIL, JAIL, SQUARES

# In words of four bytes. Records are aligned to two.
_REACH = 4096
_FROM_KEY_TO_FIGURE = {"i4": (1, 2, -1, -2), "f8": (2, -2)}
_MOST_JAILS = 300
_TELLING = (39, 37, 34, 31, 29, 27, 23, 21, 19)  # ordinary squares; smaller numbers are everywhere
_LEAST_OF_JAIL = 1 / 30
# A node of Java's HashMap: a mark, its class, its key's hash, and references to its key and a box.
_TO_MARK, _TO_CLASS, _TO_KEY, _TO_BOX = -3, -1, 1, 2
_UNMOVED = 1  # the low bits of a mark, unless the collector has copied the object
_MOST_NODES = 5 * SQUARES  # other maps may have the same keys
_REFERENCE_SHIFTS = (0, 3)  # for heaps of up to 4 GiB, and 32
_LEAST_REFERENCE = 1 << 20
_BOXES = {"i4": 12, "i8": 16, "f8": 16}  # where each kind of figure lies in its box
_STRING, _BYTES = struct.Struct("<20xI"), struct.Struct("<12xI8s")  # from Java 15 on
_OBJECT_BYTES = 24


class Records(NamedTuple):
    values: list[Any]
    kind: str
    addresses: list[tuple[int, int]]  # of each figure, after its square


Found = Iterator[tuple[int, Records]]  # each table, after the offset of JAIL's record
Read = Callable[[int, int], bytes]  # of so many bytes at an address
IsJail = Callable[[NDArray[Any]], NDArray[np.bool_]]


def _around(at: int, length: int) -> slice:
    """The words within reach of `at`, clear of the ends so that each has its neighbours."""
    return slice(max(at - _REACH, 2 + at % 2), min(at + _REACH, length - 4), 2)


def _table(
    squares: NDArray[Any], figures: NDArray[Any], jail: float, addresses: Sequence[int]
) -> Records | None:
    """The table, if each square has exactly one figure and nothing is numbered past the board."""
    fits = (squares <= SQUARES) & (figures > jail * _LEAST_OF_JAIL) & (figures <= jail)
    if fits.sum() < SQUARES - 1:
        return None
    records = set(zip(squares[fits].tolist(), figures[fits].tolist(), strict=True))
    table = {GO_TO_JAIL: 0} | dict(records)
    if len(dict(records)) != len(records) or table.keys() != set(range(SQUARES)):
        return None
    where = [(int(squares[at]), addresses[at]) for at in np.flatnonzero(fits).tolist()]
    return Records([table[square] for square in range(SQUARES)], figures.dtype.str, where)


def _with_neighbours(keys: NDArray[Any], places: NDArray[Any], due: Sequence[int]) -> list[int]:
    """Of the `places` that hold `keys`, those of JAIL with every key that is `due` in reach."""
    jails = places[keys == due[JAIL]]
    for square in _TELLING:
        others = places[keys == due[square]]
        jails = jails[others.searchsorted(jails - _REACH) < others.searchsorted(jails + _REACH)]
    return list(jails[-_MOST_JAILS:].tolist())


def beside_their_squares(data: bytes, is_jail: IsJail, address_of: Callable[[int], int]) -> Found:
    """Tables with each figure beside its square's number. `address_of` maps offsets in `data`."""
    words = np.frombuffer(data, "u4", len(data) // 4)
    places = np.flatnonzero(words[2:-4] - np.uint32(JAIL) < SQUARES - JAIL) + 2
    for kind, gaps in _FROM_KEY_TO_FIGURE.items() if len(places) else ():
        figures = np.ndarray(len(words) - 1, kind, data, strides=(4,))
        for gap in gaps:
            # An ordinary square has about half of JAIL's figure.
            beside, keys = figures[places + gap], words[places]
            fits = is_jail(np.where(keys == JAIL, beside, 2 * beside))
            for at in _with_neighbours(keys[fits], places[fits], range(SQUARES)):
                near = _around(at, len(words))
                where = range(near.start + gap, near.stop + gap, 2)
                beside = figures[where.start : where.stop : 2]
                if table := _table(words[near], beside, figures[at + gap], where):
                    addresses = [(square, address_of(4 * word)) for square, word in table.addresses]
                    yield 4 * at, table._replace(addresses=addresses)


def _java_hash(text: str) -> int:
    code = reduce(lambda code, letter: (31 * code + ord(letter)) % 2**32, text, 0)
    return code ^ code >> 16


def in_java_maps(data: bytes, codes: Sequence[str], read: Read) -> Found:
    """Tables in a Java `HashMap`, whose keys are the squares' numbers or `codes`."""
    words = np.frombuffer(data, "u4", len(data) // 4)
    places = 2 * np.flatnonzero(words[:-6:2] % 8 == _UNMOVED) - _TO_MARK
    places = places[np.minimum(words[places + _TO_KEY], words[places + _TO_BOX]) > _LEAST_REFERENCE]
    for names, hashes in (((), list(range(SQUARES))), (codes, list(map(_java_hash, codes)))):
        keyed = places[np.isin(words[places], hashes)]
        for at in keyed[words[keyed] == hashes[JAIL]][-_MOST_JAILS:].tolist():
            # The collector may have put one of them far from the rest.
            nodes = keyed[words[keyed + _TO_CLASS] == words[at + _TO_CLASS]]
            is_a_board = SQUARES - 1 <= len(nodes) <= _MOST_NODES
            for heap in (_Heap(read, shift) for shift in _REFERENCE_SHIFTS if is_a_board):
                # FP and G1 have one hash.
                squares = heap.squares(words[nodes + _TO_KEY], names) if names else words[nodes]
                for figures, addresses in heap.unboxed(words[nodes + _TO_BOX]):
                    if table := _table(squares, figures, figures[nodes == at][0], addresses):
                        yield 4 * at, table


class _Heap(NamedTuple):
    read: Read
    shift: int

    def _object(self, reference: int) -> bytes:
        return self.read(reference << self.shift, _OBJECT_BYTES).ljust(_OBJECT_BYTES, b"\0")

    def unboxed(self, references: NDArray[Any]) -> Iterator[tuple[NDArray[Any], list[int]]]:
        """The figures and their addresses, for each kind of box."""
        boxes = b"".join(map(self._object, references.tolist()))
        for kind, offset in _BOXES.items():
            figures = np.ndarray(len(references), kind, boxes, offset, (_OBJECT_BYTES,))
            yield figures, [(each << self.shift) + offset for each in references.tolist()]

    def squares(self, references: NDArray[Any], names: Sequence[str]) -> NDArray[Any]:
        """The square that each string names, or a number past the board if it names none."""
        numbers = {name.encode(): at for at, name in enumerate(names)}
        arrays = (_STRING.unpack_from(self._object(each))[0] for each in references.tolist())
        texts = (_BYTES.unpack_from(self._object(each)) for each in arrays)
        return np.array([numbers.get(text[:length], SQUARES + 1) for length, text in texts])
