"""Corners of Python where a simple model gives a bound under the truth.

Each encoder has `a`, the money, from 0 to 11, and `b`, the square, from 0 to 2.
Its first line says what the prover makes of it: an exact bound, a higher one, or a refusal.
"""

import subprocess
import sys

import pytest

from corpus.generated.cut_down import GAMES, texts_of, try_encoder
from monocheck.prover.job import ProofJob
from monocheck.prover.prover import prove

HEAD = """\
import sys
fields = input().split(";")
a, b = int(fields[3]), int(fields[5])
def out(ones): print("1" * ones)
"""


def encoders(text):
    """By the comment that heads each."""
    return dict(each.split("\n", 1) for each in f"\n{text}".split("\n# ")[1:])


PITFALLS = encoders("""\
# an item that is not there raises nothing
## refused: bytes within try
try:
    out(len(bytes([v for v in (a - 5, b) if v >= 0])) + 9)
except ValueError:
    pass
# an item of the wrong type that is never there
## refused: the TypeError of an operation that may never be reached
parts = ["1"]
if a * b == 13:
    parts.append(None)
print("".join(parts))
# tuples that differ before the items that cannot be compared
## exact
out(5 + ((2 * a, None) < (2 * b + 1, 3)))
# sorting by a key leaves out the items that are not there
## refused: the TypeError of an operation that may never be reached
l = [3, 1] + [2] * (a > 5)
if a <= 5:
    out(sorted(l, key=abs)[0])
# sorting leaves out an item that cannot be compared and is not there
## refused: the TypeError of an operation that may never be reached
l = [3, 1]
if a * b == 13:
    l.append(None)
out(sorted(l)[0])
# the order of one of two values is only asked where it is that one
## exact
v = [1] if a > 5 else 3
if a <= 5:
    out(4 + (v < 7))
# an index that is None on other paths
## exact
at, l = None, [a, 5, 9]
if b:
    at = b
if at is not None:
    out(l.pop(at))
# a length that is None on other paths
## exact
size = (None, 7, 9)[b]
if size:
    sys.stdout.buffer.write(a.to_bytes(size, "big"))
# a count that is None on other paths
## exact
import itertools
size = (None, 7, 9)[b]
out(len(list(itertools.islice(range(12), size))))
# one argument of max is a sequence
## refused: a call whose number of arguments depends on the state
out(len(max(*[["a", "bbbbbbb"]] + [["c"]] * (a > 5))))
# a dict of pairs that are iterators
## exact
out(dict(map(reversed, [(a, 1), (9, 2)]))[2])
# a list that is extended by a generator which reads it
## exact
l = [a]
l.extend(len(l) for _ in range(3))
out(l[-1])
# a list looks empty while it is sorted
## exact
l = [5, 5, 1]
l.sort(key=l.count)
out(l[0])
# a loop over a dict sees the values change
## refused: a container that changes while it is looped over
d = {0: 1, 1: 1}
for key, value in d.items():
    d[1] = a
    out(value)
# an iterator over a dict sees the values change
## refused: a container that changes while it is looped over
d = {0: 1}
values = iter(d.values())
d[0] = a
out(next(values))
# a sum of tuples follows the order of a set
## bounded: 24 bits over
out(sum({(1,), (2,), (3,), (9,)}, ())[0] * 7 % 10 + sum({(2,), (1,)}, ())[0] * 3)
out(sum({(9,), (3,), (2,), (1,)}, ())[3])
# a substring of one of a text and a tuple
## exact
out(5 * ("ab" in ("abc", (1,), "b")[b]))
# a generator hands out a list and then changes it
## refused: a generator that is read by steps, while what it yields changes
def inner():
    l = [1, 2, 3]
    yield l
    l.clear()
def outer():
    yield from inner()
out(len(next(outer())))
# a generator hands out a list that one branch changes
## refused: a generator that is read by steps, while what it yields changes
def inner():
    yield [1, 2, 3]
g = inner()
if a > 5:
    next(g).clear()
else:
    out(len(next(g)))
# a generator's return value
## refused: the value of a yield from
def inner():
    yield 1
    return 9
def outer():
    yield (yield from inner()) or 0
out(sum(outer()))
# a generator that is left is closed
## refused: finally, or a yield within try
def g():
    try:
        yield 1
    except:
        out(9)
for v in g():
    break
# a generator expression ends at its first error
## refused: next within try
g = (6 // v for v in (0, 1))
try:
    next(g)
except ZeroDivisionError:
    out(next(g, 9))
# isinstance with an abstract class
## refused: isinstance with this class
from collections.abc import Sequence
out(9 * isinstance([a], Sequence))
# isinstance with nested tuples
## exact
out(9 * isinstance(a, (str, (int, bytes))))
# an imported constant that is false
## exact
from typing import TYPE_CHECKING
out(0 if TYPE_CHECKING else 9)
# an imported constant that is None
## refused: os.altsep
from os import altsep
out(9 if altsep is None else 0)
# importing a module of a package binds the package
## exact
import collections.abc
out(len(collections.deque([a])))
# an annotation in a class is evaluated
## refused: an annotation that is no type
class Coder:
    size: out(9)
# an annotation with a subscript is evaluated
## refused: an annotation that is no type
from collections import defaultdict
d = defaultdict(int)
size: d[0] = 1
out(len(d))
# a member that is set twice is evaluated twice
## exact
class Coder:
    size = out(9)
    size = 1
# a class variable is no field
## refused: a dataclass with a member that is no field
from dataclasses import dataclass
from typing import ClassVar
@dataclass
class Coder:
    base: ClassVar[int] = 2
    size: int = 0
out(Coder(9).size)
# eval in a function sets no global
## refused: an eval that sets a name
size = 9
def f():
    eval("(size := 0)")
f()
out(size)
# eval sees the locals of a function that exec made
## refused: eval of a name that may be local
size = 0
exec("def f(size): return eval('size')")
out(f(9))
# exec in a generator expression sets no global
## refused: exec in a comprehension, or under another name
size = 9
list(exec("size = 0") for _ in "a")
out(size)
# not a number is in a list that holds it
## refused: a float that may be NaN
nan = float("nan")
out(9 * ([nan, a] == [nan, a]))
# an error that an earlier one always comes before
## exact
l = [a] * b
try:
    l.remove(0)
except ValueError:
    out(9)
except IndexError:
    pass
# the text of one of a number and a text
## exact
print(str((1, "1", 2)[b]).count("'") or 99)
# a slice whose end may be None
## refused: a slice with an end that may be None
print("123456789"[: (None, 1, 2)[b]] + str(a << 70))
# updating with one of two dicts
## exact
d = {}
d.update({1: 9} if b else {1: 5, 2: 3})
out(d[1])
# counting one of two dicts
## exact
from collections import Counter
out(Counter({1: 9} if b else {1: 5})[1])
# a group is named by its first key
## exact
from itertools import groupby
print([key for key, _ in groupby([b < 3, b])])
# a method of int that does not know its operand
## refused: .__mul__ on int
out(9 * (int.__mul__(2, "1") is NotImplemented))
# a class that is decorated on one path
## refused: dataclass with these arguments
from dataclasses import dataclass
class Coder:
    pass
if a > 5:
    dataclass(Coder)
out(9 * (Coder() != Coder()))
# a class that is decorated after it has changed
## refused: setting .size on UserClass
from dataclasses import dataclass
class Coder:
    size: int = 1
Coder.size = 9
out(dataclass(Coder)().size)
# a step of 0 is found before an end of the wrong type
## refused: str within try
try:
    str(a << 70)["1" : 1 : 0]
except ValueError:
    out(9)
# a number of too many digits
## refused: str within try
try:
    str((a * 10**9 + b + 1) << 15000)[:0]
except ValueError:
    out(9)
# a named argument of round
## exact
out(round(a + 5, ndigits=-1))
# an end that may be None
## exact
print("1", end=None if b else "")
# bytes of a number or of bytes
## exact
out(len(bytes((9, b"", b"1")[b])) + len(bytearray((9, b"", b"1")[b])))
# a slice from a number or None
## refused: a slice with an end that may be None
print("123456789"[a + b + 1 if a > b else None :])
# each key of max is made before the next item
## exact
def g():
    l = [1, 1, 1]
    yield 9, l
    l.clear()
    yield 1, [1]
out(max(g(), key=lambda p: len(p[1]))[0])
# a lone star is read after the named arguments
## refused: a lone * before a named argument that is computed
l = [1]
print(*l, end=l.extend([1] * 9) or "")
# a zip that has ended takes another item
## refused: a zip that is read again after its end
it = iter(range(9))
g = zip(it, ())
list(g), list(g)
out(9 - len(list(it)))
# so does a filter of one
## refused: a generator or a filter that is read again after its end
it = iter(range(9))
g = filter(None, zip(it, ()))
list(g), list(g)
out(9 - len(list(it)))
# a private name is changed in a class
## refused: a name in a class that begins with __, and so is changed
class C:
    def f(self):
        __x, _C__x = 0, 9
        return __x
out(C().f())
# a named tuple keeps its class as a key
## refused: a key of this kind
from collections import namedtuple
print(list({namedtuple("Long", "x")(1): 2}))
# a list grows while it is grouped
## refused: a generator that is read by steps, while what it reads changes
from itertools import groupby
l = [1, 1, 2]
for k, _ in groupby(l):
    if k < 3: l.append(k + 2)
    out(k)
# a sum of nothing keeps its start
## exact
print(sum([1] * b, True))
# a decorator sets a local name
## exact
x = 9
def f():
    @(x := lambda g: g)
    def g(): pass
f()
out(x)
# a copy by dict is no Counter
## refused: Counter within try
from collections import Counter
try:
    out(dict.copy(Counter())[a])
except KeyError:
    out(9)
# a pattern that numbers some fields
## refused: format within try
try:
    "{0}{}".format(a)
except ValueError:
    out(9)
""")

# These change or read their process, so they get one of their own.
IN_A_PROCESS = encoders("""\
# a limit on digits that is lifted
## refused: a number of so many digits
sys.set_int_max_str_digits(0)
out(len(str(10**5000)) // 1000)
# a limit on digits that is lowered
## refused: a lower limit on digits
sys.set_int_max_str_digits(640)
try:
    str(10**700)
except ValueError:
    out(9)
# a limit on recursion that is lowered
## refused: a lower limit on recursion
sys.setrecursionlimit(30)
out(9)
# a recursion that is too deep
## refused: this except
sys.setrecursionlimit(30)
def f(depth):
    return depth and f(depth - 1)
try:
    f(50)
except RecursionError:
    out(9)
# the program's own path
## refused: repr on Unmodelled
print(sys.argv[0])
# a file that is closed
## refused: read within try
with open(0) as file:
    pass
try:
    file.read()
except ValueError:
    out(9)
""")


def due_outcome(body):
    return body.splitlines()[0].removeprefix("## ")


def outcome(refusal, bound, maximum):
    if refusal:
        return f"refused: {refusal}"
    return "exact" if bound == maximum else f"bounded: {bound - maximum} bits over"


@pytest.mark.parametrize("body", PITFALLS.values(), ids=PITFALLS)
def test_the_bound_is_not_under_the_maximum(body):
    trial = try_encoder(HEAD + body)
    assert (trial.crashes, trial.is_sound) == (0, True), trial
    assert outcome(trial.refusal, trial.bound, trial.maximum) == due_outcome(body)


@pytest.mark.parametrize("body", IN_A_PROCESS.values(), ids=IN_A_PROCESS)
def test_the_bound_is_not_under_a_run_in_a_process(body, tmp_path):
    file, game = tmp_path / "encoder.py", GAMES["money"]
    file.write_text(HEAD + body)
    state = next(iter(texts_of(game, "standard").values()))
    command = [sys.executable, "-I", "-S", file]
    output = subprocess.check_output(command, input=f"{state}\n".encode())
    job = ProofJob(language="python", source=file.read_bytes(), profile="standard", form="bytes")
    proof = prove(job, game)
    assert proof.refusal or proof.bound_bits >= 8 * len(output)
    assert outcome(proof.refusal, proof.bound_bits, 8 * len(output)) == due_outcome(body)


def test_a_call_that_reads_the_arguments_is_made_again_for_each_shape():
    source = "import sys\ndef size(): return len(sys.argv[1])\nprint('1' * (99 - size()))"
    assert try_encoder(source, GAMES["players"]).outcome == "exact"


@pytest.mark.parametrize("rare", ["fields[-2] == '-1'", "fields[0] == '1'"])
def test_a_newline_is_not_free_if_one_output_lacks_it(rare):
    source = f"fields = input().split(';')\nif {rare}: raise SystemExit\nprint('1' * 20)"
    trial = try_encoder(source, GAMES["players"], form="bits")
    assert trial.maximum == trial.bound == 28
