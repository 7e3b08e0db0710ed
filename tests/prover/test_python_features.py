"""What the prover models of Python, against the real one, in every state of a small game.

Each encoder has `a`, the money, from 0 to 11, and `b`, the square, from 0 to 2.
"""

import pytest
from prover.test_pitfalls import HEAD, encoders

from corpus.generated.cut_down import try_encoder

# `show` makes a length of the value itself, so that any wrong character would be seen.
SHOW = """\
def show(*values):
    for value in values:
        out(sum(at * ord(c) for at, c in enumerate(str(value), 1)) % 23)
"""

EXACT = encoders("""\
# special methods
class Bits:
    def __init__(self): self.items = []
    def __iadd__(self, n): self.items.append(n); return self
    def __lshift__(self, n): self.items.append(n + 1); return self
    def __radd__(self, n): return n + len(self)
    def __len__(self): return len(self.items)
    def __getitem__(self, at): return self.items[at]
    def __setitem__(self, at, n): self.items[at] = n
    def __iter__(self): return iter(self.items)
    def __contains__(self, n): return n == 4
    def __call__(self, n): return n * self[0]
    def __bytes__(self): return bytes(self.items)
    def __neg__(self): return 7
    def __index__(self): return 2
    def __format__(self, spec): return spec * self[0]
    def __repr__(self): return "bits"
w = Bits()
w += b
w << a << 3
w[2] = 5
show(2 + w, sum(w), a in w, w(3), len(bytes(w)), -w, "abc"[w], f"{w:xy}", [w], bool(w), int(w))
# an iterator of the program's own
class Down:
    def __init__(self, n): self.n = n
    def __iter__(self): return self
    def __next__(self):
        if not self.n: raise StopIteration
        self.n -= 1
        return self.n
show(sum(Down(a)), next(Down(b), 9))
# comparisons of objects
from functools import total_ordering
@total_ordering
class Node:
    def __init__(self, n): self.n = n
    def __lt__(self, other): return self.n < other.n
class Same(Node):
    def __eq__(self, other): return self.n == other.n if isinstance(other, Same) else NotImplemented
x, y = Node(a), Node(3)
show(x < y, x > y, x <= y, x >= y, x == y, x != y, x is x, (1, x) < (1, y), (1, x) > (1, y))
show(Same(a) == Same(b), Same(a) != Same(b), Same(a) == 3, Same(b) in [Same(1)], max(y, x) is x)
show([n.n for n in sorted([Node(2), Node(1), Node(3)], reverse=True)], {x: 1, y: 2}[y])
# inheritance, properties and class attributes
class Base:
    WIDTH = 2
    DOUBLE = WIDTH * 2
    made = 0
    def __init__(self, n):
        super().__init__()
        self._n = n
        Base.made += 1
    def size(self): return self.WIDTH + self.n
    @property
    def n(self): return self._n
    @n.setter
    def n(self, n): self._n = 2 * n
    @classmethod
    def of(cls, n): return cls(n + cls.WIDTH)
    @staticmethod
    def twice(n): return 2 * n
class Wide(Base):
    WIDTH = 5
    def size(self): return super().size() + self.twice(self.DOUBLE)
x = (Wide if b else Base).of(a)
if a > 4:
    x.n = Base(1).n
show(x.size(), Base.made, isinstance(x, Wide), type(x) is Base, hasattr(x, "m"), getattr(x, "n"))
# dataclasses
from dataclasses import dataclass, field, replace, astuple
from functools import cached_property
from typing import ClassVar
@dataclass(order=True, slots=True)
class Node:
    base: ClassVar[int] = 2
    weight: int
    name: str = field(default="x", compare=False)
    seen: list[int] = field(default_factory=list, compare=False)
    def __post_init__(self): self.seen.append(self.weight)
@dataclass(frozen=True)
class Pair:
    x: int
    y: int = 4
    @cached_property
    def total(self): return self.x + self.y
x, y = Node(a, "a"), Node(weight=b)
show(x == y, x <= y, sorted([x, y, Node(1)])[1].name, y.seen[0], x.base)
show(Pair(b).total, astuple(replace(Pair(1), y=b)))
# named tuples
from collections import namedtuple
from typing import NamedTuple
class Deed(NamedTuple):
    owner: int
    level: int = 3
    @property
    def code(self): return self.owner + self.level
Old = namedtuple("Old", "x y", defaults=[1])
show(Deed(a).code, Deed._make([1, b])._replace(owner=2).code)
show(Old(b) == (1, 1), Old(a)._asdict()["y"])
# enums
from enum import Enum, IntEnum, auto
class Kind(Enum):
    BANK = auto()
    OWNED = auto()
class Level(IntEnum):
    BARE = 0
    HOUSE = 1
    HOTEL = 2
    FULL = 2
kind, level = Kind.BANK if a > 3 else Kind.OWNED, Level(b)
show(kind, kind.value, kind is Kind.BANK, {Kind.BANK: 1, Kind.OWNED: 7}[kind], len(Level))
show(level, level.name, 3 - level, level << 2, f"{level:02b}", level == 1, level > 0, "abc"[level])
show({Level.HOUSE: 4}.get(b), {1: 5}.get(level), bool(level), Kind["BANK"], [k.name for k in Level])
# match
from dataclasses import dataclass
@dataclass
class Seat:
    money: int
def cost(value):
    match value:
        case None | "none": return 1
        case (0, n) if n > 3: return n
        case [1, *rest]: return 20 + len(rest)
        case Seat(0): return 2
        case Seat(money=n): return n + 3
        case int(n) as m: return n + m
        case _: return 5
show(cost((b, a)), cost([1] * b), cost(Seat(b)), cost([None, "none", "x"][b]), cost(a))
# named arguments
def f(x, /, y=1, *rest, z=2, **others): return x + y + z + sum(others.values()) + len(others)
show(f(a, **{"y": b, "x": 3}, w=2), f(1, 2, 3))
# the program's own errors
class Full(ValueError):
    def __init__(self, size):
        super().__init__("full")
        self.size = size
class Over(Full): pass
def f(n):
    try:
        if n > 8: raise Over(n)
        if n > 5: raise Full(1) from None
        return 6 // n
    except ZeroDivisionError as error:
        raise KeyError(n) from error
    except Over:
        out(1)
        raise
try:
    show(f(a))
except Full as error:
    show(error.size, isinstance(error, Over))
except LookupError:
    show(9)
# finally
def f():
    for n in range(3):
        try:
            if n == b: continue
            if n == a: break
            if n + 4 == a: return n
            out(4 // (a - 9) % 3)
        finally:
            out(n)
    return 7
try:
    out(f())
except ZeroDivisionError:
    out(2)
# with
from contextlib import suppress
class Frame:
    def __enter__(self): out(1); return 3
    def __exit__(self, kind, error, trace): out(2 if kind is None else 5); return kind is KeyError
with suppress(ZeroDivisionError), Frame() as n:
    out(n // b)
    out({0: 1, 1: 2}[a])
# del
x, l = a, [1, b, 3]
del x, l[0]
try:
    x
except NameError:
    show(l[0])
# heapq, with ties
import heapq
class Node:
    def __init__(self, weight, name): self.weight, self.name = weight, name
    def __lt__(self, other): return self.weight < other.weight
heap = [Node(w, n) for w, n in zip((2, 1, 2, 1, 2, 1), "abcdef")]
heapq.heapify(heap)
heapq.heappush(heap, Node(b, "g"))
show("".join(heapq.heappop(heap).name for _ in range(5)))
show(heapq.nsmallest(2, [a, 5, b]), heapq.nlargest(1, [a, 4]), heapq.heappushpop([3, 5], a))
# bisect
from bisect import bisect, bisect_left, insort
seen = [2]
for n in (a, b, 7)[: b + 1]:
    insort(seen, n)
show(bisect([1, 4, 4, 9], a), bisect_left([9, 4, 1], a), bisect_left(seen, 7), seen)
show(bisect([(1, 0), (5, 0)], a, key=lambda pair: pair[0]))
# itertools
from itertools import *
l = [a, b, 3, 0, 5]
show([*zip_longest(l[:b], (1,), fillvalue=7)], [*takewhile(bool, l)], [*dropwhile(bool, l)])
it = iter(l)
show([*islice(it, 1, b + 2, 2)], next(it), [*islice(l, b, None)], [*islice(cycle(l[: b + 1]), 4)])
x, y = tee(iter(l))
show(next(x), next(x), sum(y), [*accumulate(l, max, initial=2)], [*compress("abcde", l)])
show(len([*filterfalse(None, l)]), 3 in map(abs, l[:2]), [*iter(l.pop, 0)], [*chain(*[l] * b)])
# the order of a dict
from collections import Counter
counts = Counter([b, a % 3, 1, 2])
counts.update([a % 2])
show(counts.most_common(2), counts.total(), [*counts.elements()], [*dict.fromkeys([b, 1, a % 2])])
d = {0: 1, 1: 2}.copy()
d[b] = d.pop(b, 5)
show([*d.items()], Counter(d)[a])
# sets, where the order cannot matter
s = {0, 3, b}.union([a % 4]) ^ {1}
s.difference_update([2])
show(sum(n * n for n in s), max(n + 1 for n in s), all(n < 3 for n in s), sorted(s))
show(s.issubset([0]))
# deques and lists
from collections import deque
import copy
d, recent = deque([1, a, 3]), deque([0], maxlen=2)
d.rotate(b)
d.extendleft([5, 6])
for n in (b, 4)[:b]:
    recent.appendleft(n)
l = [a, 1, b, 1, 2]
l[::2] = 7, b, 1
show([*d], [*recent], recent.index(b), l.index(1, b), l[b::-1], l[:b:-2], copy.deepcopy([l])[0])
# operators as functions
import operator
from functools import cmp_to_key, reduce
l, it = [5, a, b], iter("abc")
show(sorted(range(3), key=l.__getitem__), it.__next__(), list.__len__(l), (8).__mul__(b))
show(reduce(int.__add__, l), operator.lt(a, 3), operator.itemgetter(1, 2)(l), hasattr(l, "__len__"))
show(sorted([1, 3, 2], key=cmp_to_key(lambda x, y: y - x)))
# streams in memory, and arrays
import array, io
with io.StringIO() as buffer:
    print(a, b, file=buffer)
    show(buffer.tell(), buffer.getvalue())
data = io.BytesIO()
data.write(array.array("H", [a] * b).tobytes())
show(data.getvalue().hex(), len(bytearray(array.array("H", [a, b]))))
# JSON and literals
import ast, json
values = json.loads("[" + ",".join(fields[:7]) + "]")
show(json.dumps([values, None, "x"], separators=",:"))
show(ast.literal_eval(f"({a}, [{b}], {fields[2].title()})"), json.loads('{"x": [1]}')["x"])
# fractions
import math
from fractions import Fraction
low, width = 0, Fraction(1)
for n in (a % 3, b, 1):
    if n:
        low += width * Fraction(n, 4)
        width /= n + 1
for n in math.floor(low * 64), math.ceil(1 / width), round(Fraction(a, 2)), 5 * width < 1:
    out(n)
out(int(Fraction(-a, b + 1) ** 3 % 5))
show(Fraction(a, b + 1) == 2, Fraction(2, -4).denominator)
# quotients of wide integers
import math
n = a * 10**6 + b
show(math.ceil(n / 10**6), int(-n / 10**6), round(n / (2 * 10**6)))
# text
line = ";".join(fields)
show(line[0], line[:2], line[-2], line[-3:], line.partition(";")[0], line.rsplit(";", 2)[1])
show(fields[3].translate(str.maketrans({"1": "xy", "0": None})), (a / 2).is_integer())
show(line.translate(str.maketrans("1", "x", "fal")).split(";")[3], str(b"ab" * b, "ascii"))
show(bytes.fromhex(f"{a:02x}").translate(bytes(range(256))[::-1])[0], bytearray([a, 3]).index(3))
# regular expressions
import re
line = ";".join(fields)
show(re.sub(r"(\\d)(1)?", lambda m: m[1] * 2 + (m.group(2) or ""), line).split(";")[3])
show([m.groups() for m in re.finditer(r"(\\d)(\\d)", line)], re.split(r"[;,]", line)[5])
show(bool(re.match("1", fields[3])), re.compile(r"(.)\\1*").sub(lambda m: m[1], fields[3]))
# move-to-front on a text
order = "0123"
for n in (a % 4, b, a // 4, (a + b) % 3):
    out(order.find(str(n)) + order.index("2"))
    order = str(n) + order.replace(str(n), "")
# types as values
from typing import Optional
Deed = tuple[int, int] | None
Deeds = list[Optional[Deed]]
show(isinstance(a, str | int), type([a]) == list)
""")

BOUNDED = encoders("""\
# a long numeral
print(str(a * 10**9 + b).rstrip("0"))
# the order of a set
l = [9, a % 4, b, 9]
show([*set(l)][0], max(set(l), key=l.count))
# encodings
import base64, binascii, zlib
data = (a * 10**9 + b).to_bytes(5 + 30 * b, "big")
for encode in base64.b85encode, base64.a85encode, base64.b32encode, base64.encodebytes:
    print(encode(data).decode())
out(len(zlib.compress(data)) + len(bytes.fromhex(data.hex())) + binascii.crc_hqx(data, 0) % 3)
# logarithms
import math
from fractions import Fraction
n = 2 ** (50 + a) + b - 1
out(math.ceil(math.log2(n)) + int(math.log(n, 256)) + math.isqrt(n).bit_length())
out(math.ceil(1 - math.log2(Fraction(3, n)) / 8) + Fraction(n, 6).denominator)
# patterns on a long text
import re, textwrap
bits = f"{a * 10**9 + b:b}"
print(*re.findall(".{1,8}", bits), *re.findall("...", bits), *textwrap.wrap(bits, 7))
print(re.sub(r"(.)\\1*", lambda m: f"{len(m[0])},{m[1]}", bits), *re.findall("0+|1+", bits))
print(bits.translate({48: "abc"}), bits.find("00"), bool(re.search("11", bits)))
print(bits.replace(str(b), "xy"), ord(bits[-1:]), bits.index(bits[0]))
""")

REFUSED = encoders("""\
# an order of the program's own
class Odd:
    def __init__(self, n): self.n = n
    def __lt__(self, other): return (self.n - other.n) % 3 == 1
out(sorted([Odd(a), Odd(1), Odd(b)])[0].n)
# an __eq__ that has side effects
class Loud:
    def __eq__(self, other): out(3); return False
out(1 in [Loud()] * b)
# the member __getattr__
class Any:
    def __getattr__(self, name): return 9
out(Any().size)
# copy on Coder
import copy
class Coder: size = 9
out(copy.copy(Coder()).size)
# finally with a yield
def g():
    try: yield 1
    finally: out(9)
for n in g(): break
""")


@pytest.mark.parametrize("body", EXACT.values(), ids=EXACT)
def test_the_bound_is_the_maximum(body):
    trial = try_encoder(HEAD + SHOW + body)
    assert (trial.crashes, trial.bound, trial.is_sound) == (0, trial.maximum, True), trial


@pytest.mark.parametrize("body", BOUNDED.values(), ids=BOUNDED)
def test_there_is_a_bound_where_values_are_not_followed(body):
    trial = try_encoder(HEAD + SHOW + body)
    assert (trial.crashes, trial.refusal, trial.is_sound) == (0, None, True), trial


@pytest.mark.parametrize(("cause", "body"), REFUSED.items(), ids=REFUSED)
def test_what_cannot_be_modelled_is_refused_by_name(cause, body):
    assert cause in try_encoder(HEAD + body).refusal
