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
# classes
class Bits:
    WIDTH = 2
    DOUBLE = WIDTH * 2
    def __init__(self, n): self.items = [n]
    def put(self, n):
        self.items.append(n + self.DOUBLE)
        return self
    def __bytes__(self): return bytes(self.items)
    @property
    def size(self): return len(self.items)
    @classmethod
    def of(cls, n): return cls(n + cls.WIDTH)
    @staticmethod
    def twice(n): return 2 * n
w = Bits.of(a)
if b:
    w.put(b).WIDTH = 7
show(bytes(w).hex(), w.size, w.WIDTH, w.twice(b), Bits.twice(a), bool(w))
# dataclasses
from dataclasses import dataclass, field
@dataclass(slots=True)
class Node:
    weight: int
    name: str = "x"
    seen: list[int] = field(default_factory=list)
    def __post_init__(self): self.seen.append(self.weight)
x, y = Node(a, "a"), Node(weight=b)
show(x.name, y.name, x.seen, y.seen)
# named tuples
from collections import namedtuple
from typing import NamedTuple
class Deed(NamedTuple):
    owner: int
    level: int = 3
    @property
    def code(self): return self.owner + self.level
Old = namedtuple("Old", "x y")
show(Deed(a).code, (Deed(1, b) if a > 4 else Deed(a)).level, Old(b, y=1) == (1, 1), [*Old(a, b)])
# match
def cost(value):
    match value:
        case (0, n): return n
        case [1, *rest]: return 20 + len(rest)
        case [*_, 2]: return 9
        case _: return 5
match fields[5]:
    case "1": out(4)
    case other: show(other)
show(cost((b, a)), cost([1] * b), cost([a, a, b]))
# try
def f(n):
    try:
        if n > 8: raise KeyError(n)
        m = 6 // n + int(fields[5 - 3 * b % 5])
    except ZeroDivisionError:
        return 1
    except (IndexError, ValueError):
        return 2
    else:
        return m
try:
    out(f(a))
except LookupError:
    show(9)
# named arguments
def f(x, /, y=1, *rest, z=2, **others): return x + y + z + sum(others.values()) + len(others)
show(f(a, **{"y": b, "x": 3}, w=2), f(1, 2, 3))
# del
x, l = a, [1, b, 3]
del x, l[0]
show(l[0])
# heapq, with ties
import heapq
heap = [*zip((2, 1, 2, 1, 2, 1), "abcdef")]
heapq.heapify(heap)
heapq.heappush(heap, (b, "g"))
show("".join(heapq.heappop(heap)[1] for _ in range(5)), heapq.heappushpop([3, 5], a))
# itertools
from itertools import *
l = [a, b, 3, 0, 5]
it = iter(l)
show([*islice(it, 1, b + 2, 2)], next(it), [*islice(l, b, None)], [*takewhile(bool, l)])
show([*accumulate(l, max, initial=2)], [*compress("abcde", l)], [*pairwise(l[:b + 1])])
show(3 in map(abs, l[:2]), [*chain(*[l] * b)], [*zip(repeat(a), l[:b])])
# the order of a dict
from collections import Counter
counts = Counter([b, a % 3, 1, 2])
show(counts.most_common(2), [*dict.fromkeys([b, 1, a % 2])])
d = {0: 1, 1: 2}.copy()
d[b] = d.pop(b, 5)
show([*d.items()], Counter(d)[a])
# sets, where the order cannot matter
s = ({0, 3, b} | {a % 4}) ^ {1}
s -= {2}
show(sum(s), max(s), sorted(s), s <= {0})
# deques and lists
from collections import deque
d = deque([1, a, 3])
d.rotate(b)
d.appendleft(5)
l = [a, 1, b, 1, 2]
l[::2] = 7, b, 1
show([*d], l.index(1, b), l[b::-1], l[:b:-2])
# operators as functions
import operator
from functools import reduce
l, it = [5, a, b], iter("abc")
show(sorted(range(3), key=l.__getitem__), it.__next__())
show(reduce(operator.add, l), operator.lt(a, 3), operator.itemgetter(1)(l))
# JSON and literals
import ast, json
values = json.loads("[" + ",".join(fields[:7]) + "]")
show(json.dumps([values, None, "x"], separators=",:"))
show(ast.literal_eval(f"({a}, [{b}], {fields[2].title()})"), json.loads('{"x": [1]}')["x"])
# text
line = ";".join(fields)
show(line[0], line[:2], line[-2], line[-3:], line.partition(";")[0])
show(fields[3].translate(str.maketrans({"1": "xy", "0": None})), (a / 2).is_integer())
show(line.translate(str.maketrans("1", "x", "fal")).split(";")[3], str(b"ab" * b, "ascii"))
show(bytes.fromhex(f"{a:02x}").translate(bytes(range(256))[::-1])[0], bytearray([a, 3]).index(3))
# regular expressions
import re
line = ";".join(fields)
show(re.sub(r"(\\d)(1)", r"\\2", line).split(";")[3], re.findall(r"(\\d)(\\d)", line))
show(re.split(r"[;,]", line)[5])
# move-to-front on a text
order = "0123"
for n in (a % 4, b, a // 4, (a + b) % 3):
    out(order.find(str(n)) + order.index("2"))
    order = str(n) + order.replace(str(n), "")
# types as values
from typing import Optional
Deed = tuple[int, int] | None
Deeds = list[Optional[Deed]]
show(isinstance(a, (str, int)), isinstance([a], tuple))
""")

BOUNDED = encoders("""\
# a long numeral
print(str(a * 10**9 + b).rstrip("0"))
# the order of a set
l = [9, a % 4, b, 9]
show([*set(l)][0], max(set(l), key=l.count))
# encodings
import base64, binascii
data = (a * 10**9 + b).to_bytes(5 + 30 * b, "big")
for encode in base64.b85encode, base64.b32encode, base64.encodebytes:
    print(encode(data).decode())
out(len(bytes.fromhex(data.hex())) + binascii.crc_hqx(data, 0) % 3)
# patterns on a long text
import re
bits = f"{a * 10**9 + b:b}"
print(*re.findall(".{1,8}", bits), *re.findall("...", bits))
print(bits.translate({48: "abc"}), bits.find("00"))
print(bits.replace(str(b), "xy"), ord(bits[-1:]), bits.index(bits[0]))
""")

REFUSED = [
    ("the member __lt__ of a class", "class A:\n    def __lt__(self, other): return 1"),
    ("the member __getattr__", "class A:\n    def __getattr__(self, name): return 9"),
    ("the member f", "import functools\nclass A: f = functools.partial(max, 1)"),
    ("a class with a base", "class A: pass\nclass B(A): pass"),
    ("a class with a base", "class Full(ValueError): pass"),
    ("setting .size", "class A: size = 1\nA.size = 2"),
    ("== on A and A", "class A: pass\nA() == A()"),
    ("this except", "def never():\n    try: pass\n    except KeyError as a: pass"),
    ("syntax AsyncFunctionDef", "if 0:\n    async def a(): pass"),
    (
        "an annotation that is no type",
        "class A:\n    p = property(lambda _: out(9))\no = A()\nx: o.p = 1",
    ),
    ("sets on some paths only", "class A:\n    if a: b = 1\n    c = b"),
    ("is on frozenset", "s = frozenset([1])\nfrozenset(s) is s"),
    ("lists that may change on the way", "l = [0]\nmax(l.append(1) or l for _ in 'ab')"),
    ("eval of code that depends", "e = eval\ne(f'[e(str(1)),{a}]')"),
    (
        "catching the ValueError",
        "import zlib\nn = str(zlib.crc32(bytes(a * 999))).zfill(4301)\n"
        "try: int(n)\nexcept ValueError: pass",
    ),
    ("from_bytes within try", "try: int.from_bytes(b'1', 'x')\nexcept ValueError: pass"),
    ("% on a list beside", "l = [1]\n'%s%s' % (l, l.pop())"),
    ("a lone * before", "l = [1]\nprint(*l, end=[''for l[0] in 'a'][0])"),
    ("where the library may call it", "[*map(eval, ['a'])]"),
    ("a future other than", "exec('from __future__ import division')"),
    ("exec of text that does not parse", "exec('1 <> 2')"),
    ("the format field", "'{a[0]}'.format(**{'a[0]': 1, 'a': [2]})"),
    (
        "a member that is no field",
        "import dataclasses, typing\nC = typing.ClassVar[int]\n"
        "@dataclasses.dataclass\nclass A: x: C",
    ),
    ("the member g", "class A: g = tuple.index"),
    ("this case of a match", "match a:\n    case sys.maxsize: pass"),
    ("changes meanwhile", "l = [1]\nl[-1:] = (l.append(2) for _ in 'a')"),
    ("finally", "try: pass\nfinally: out(9)"),
    ("a yield within try", "def g():\n    try: yield 1\n    except KeyError: pass\n[*g()]"),
    ("this except", "try: pass\nexcept: pass"),
    ("this except", "try: pass\nexcept TypeError: pass"),
    ("this except", "try: pass\nexcept KeyError as error: pass"),
    ("this except", "def f(KeyError):\n    try: pass\n    except KeyError: pass\nf(1)"),
    ("setting KeyError", "KeyError = TypeError"),
    ("an iterator within try", "i = iter([1, 2, 3])\ntry: x, y = i\nexcept ValueError: pass"),
    ("print of several values within try", "try: print(1, 2)\nexcept ValueError: pass"),
    ("the UnicodeEncodeError of an operation", "print(1, chr(0xD800))"),
    ("a raise with a cause", "raise KeyError from None"),
    ("with on int", "with a: pass"),
    ("this case of a match", "match a:\n    case 1 | 2: pass"),
    ("sys.stderr", "print(1, file=sys.stderr)"),
    ("the file 2", "open(2, 'w')"),
    ("the module fractions", "import fractions"),
    ("a container that changes", "d = {0: 1}\nfor k in d: d[k] = 2"),
    ("a container that changes", "s = {0}\nfor k in s: s ^= {0, 1}"),
    ("a sum of lists that an iterator makes", "l = []\nsum((l.append(1) or l for _ in 'ab'), [])"),
    ("a conversion beside a call", "l = [1]\nf'{l!r:{l.pop()}}'"),
    ("a field whose minus sign", "eval(f'9 {-b}')"),
    ("a StopIteration inside map", "out(len([*map(next, [iter(())])]))"),
    ("re.sub with a function", "import re\nre.sub('1', str, fields[3])"),
]


@pytest.mark.parametrize("body", EXACT.values(), ids=EXACT)
def test_the_bound_is_the_maximum(body):
    trial = try_encoder(HEAD + SHOW + body)
    assert (trial.crashes, trial.bound, trial.is_sound) == (0, trial.maximum, True), trial


@pytest.mark.parametrize("body", BOUNDED.values(), ids=BOUNDED)
def test_there_is_a_bound_where_values_are_not_followed(body):
    trial = try_encoder(HEAD + SHOW + body)
    assert (trial.crashes, trial.refusal, trial.is_sound) == (0, None, True), trial


@pytest.mark.parametrize(("cause", "body"), REFUSED)
def test_what_cannot_be_modelled_is_refused_by_name(cause, body):
    assert cause in try_encoder(HEAD + body).refusal
