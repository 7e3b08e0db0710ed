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
## refused: catching the ValueError that this may raise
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
# the greatest of items of which one is None and left out
## refused: catching the TypeError that this may raise
l = [v for v in (a, (None, 4, 5)[b]) if v is not None]
try:
    out(max(l) + 1)
except TypeError:
    pass
# the order of one of two values is only asked where it is that one
## exact
v = [1] if a > 5 else 3
if a <= 5:
    out(4 + (v < 7))
# the truth of one of two values is only asked where it is that one
## refused: a __len__ that has side effects, or whose errors are caught
class Loud:
    def __len__(self):
        l.pop()
        return 1
l = [1, 2, 3]
if (Loud() if a > 5 else []):
    pass
out(len(l))
# print shows only the items that are there
## exact
class Loud:
    def __str__(self):
        l.pop()
        return ""
l = [1, 2, 3]
print(*[Loud()] * (a > 5))
out(len(l))
# an index that is None on other paths
## exact
at, l = None, [a, 5, 9]
if b:
    at = b
if at is not None:
    out(l.pop(at))
# a length that is None on other paths
## refused: a count or an index that may be no integer
size = (None, 7, 9)[b]
if size:
    sys.stdout.buffer.write(a.to_bytes(size, "big"))
# a count that is None on other paths
## refused: islice on mixed values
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
## exact
d = {0: 1, 1: 1}
for key, value in d.items():
    d[1] = a
    out(value)
# an iterator over a dict sees the values change
## exact
d = {0: 1}
values = iter(d.values())
d[0] = a
out(next(values))
# a dict may not grow in a loop over it
## refused: a dict that changes while it is looped over
d = {0: 1}
try:
    for key in d:
        d[1] = 1
except RuntimeError:
    out(9)
# a deque may not grow in a loop over it
## refused: a deque that changes while it is looped over
from collections import deque
d = deque([1, 2])
try:
    for v in d:
        d.pop()
except RuntimeError:
    out(9)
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
## refused: a generator that catches its being closed
def g():
    try:
        yield 1
    except:
        out(9)
for v in g():
    break
# a generator expression ends at its first error
## refused: a generator that is read again after an error
g = (6 // v for v in (0, 1))
try:
    next(g)
except ZeroDivisionError:
    out(next(g, 9))
# a cached function gives the same list again
## refused: a cached function with side effects
from functools import cache
@cache
def f():
    return ([1, 2, 3],)
if a > 5:
    f()[0].clear()
else:
    out(len(f()[0]))
# a cache takes True for 1
## refused: a cached function whose argument is now one kind of number, now another
from functools import cache
@cache
def f(v, w):
    return str(v)
f(True, 0)
print(f(1, 0))
# a cached method
## refused: a cached function of an object that can change
from functools import cache
class Coder:
    @cache
    def size(self):
        return 9
out(Coder().size())
# isinstance with an abstract class
## refused: isinstance with an abstract class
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
# a name that cannot be imported
## refused: math.nothing
try:
    from math import nothing
except ImportError:
    out(9)
# importing a module of a package binds the package
## exact
import collections.abc
out(len(collections.deque([a])))
# a handler's name is only looked up on an error
## refused: the NameError of an operation that may never be reached
try:
    out(9)
except Undefined:
    pass
# a handler's name is looked up when the error comes
## refused: an except whose errors change
Error = KeyError
def f():
    global Error
    Error = ZeroDivisionError
    return 1 // 0
try:
    f()
except Error:
    out(9)
# the cause of an error is evaluated
## exact
try:
    raise KeyError from out(9)
except KeyError:
    pass
# an OSError becomes one of its kinds
## refused: catching an error whose arguments may change its kind
try:
    raise OSError(2, "")
except FileNotFoundError:
    out(9)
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
## exact
from dataclasses import dataclass
from typing import ClassVar
@dataclass
class Coder:
    base: ClassVar[int] = 2
    size: int = 0
out(Coder(9).size)
# slots bar other attributes
## refused: catching the AttributeError that this may raise
class Coder:
    __slots__ = ()
try:
    Coder().size = 1
except AttributeError:
    out(9)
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
# exec cannot leave a loop
## exact
for _ in range(3):
    try:
        exec("break")
    except SyntaxError:
        out(3)
# exec in a generator expression sets no global
## refused: exec of a name that may be local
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
# an operand of the wrong type
## refused: catching a TypeError around bytes
try:
    bytes("text")
except:
    out(9)
# an argument that may not be named
## exact
try:
    (lambda v, /: v)(v=1)
except TypeError:
    out(9)
# a length under zero
## exact
class Short:
    def __len__(self):
        return b - 1
try:
    len(Short())
except ValueError:
    out(9)
# an __init__ that returns something in some states
## refused: an __init__ that returns a value
class Coder:
    def __init__(self):
        return (None, 1, None)[b]
try:
    Coder()
    out(9)
except TypeError:
    pass
# a list asks for the length of what it is made from
## refused: a __len__ that has side effects, or whose errors are caught
class Loud:
    def __iter__(self):
        return iter(())
    def __len__(self):
        out(9)
        return 0
list(Loud())
# a truth that is asked once
## refused: a __bool__ that has side effects, or whose errors are caught
class Once:
    left = 3
    def __bool__(self):
        self.left -= 1
        return False
once = Once()
(once and 1) or 2
out(once.left)
# math.pow does not call __pow__
## refused: pow of these values
import enum, math
class Size(enum.IntEnum):
    TWO = 2
print(math.pow(Size.TWO, 2))
# a member of an IntEnum is the key that its number is
## exact
import enum
class Size(enum.IntEnum):
    TWO = 2
out({Size.TWO: 9}.get(b, 0) + {2: 3}.get(Size.TWO, 0) + (Size.TWO in {2}))
# a member of an IntEnum keeps its type as a key
## exact
import enum
class Size(enum.IntEnum):
    TWO = 2
out(9 * isinstance(next(iter({Size.TWO} & {Size.TWO})), Size))
# a method of int that does not know its operand
## refused: __mul__ on int and str
out(9 * (int.__mul__(2, "1") is NotImplemented))
# an object that is added to a list from the right
## refused: an operator in place on list and Longer
class Longer:
    def __iter__(self):
        return iter(())
    def __radd__(self, other):
        return [1] * 9
l = []
l += Longer()
out(len(l))
# an object is not added to its own kind from the right
## refused: the operator add on Right and Right
class Right:
    def __radd__(self, other):
        return 0
try:
    Right() + Right()
except TypeError:
    out(9)
# a class has none of the prover's own attributes
## refused: an attribute whose name is no identifier
from dataclasses import dataclass
@dataclass
class Coder:
    size: int
out(9 * (not hasattr(Coder, "the fields")))
# a slot is an attribute of its class
## refused: the attribute size of Coder
class Coder:
    __slots__ = ("size",)
out(9 * hasattr(Coder, "size"))
# an abstract class has no instances
## refused: catching a TypeError around Coder
import abc
class Coder(abc.ABC):
    @abc.abstractmethod
    def size(self): ...
try:
    Coder()
except TypeError:
    out(9)
# a class that is decorated on one path
## refused: a class that is decorated after it is defined
from dataclasses import dataclass
class Coder:
    pass
if a > 5:
    dataclass(Coder)
out(9 * (Coder() != Coder()))
# a class that is decorated after it has changed
## refused: a class that is decorated after it is defined
from dataclasses import dataclass
class Coder:
    size: int = 1
Coder.size = 9
out(dataclass(Coder)().size)
# a bare raise in finally raises the error on its way out
## exact
try:
    try:
        raise KeyError
    except KeyError:
        try:
            raise ValueError
        finally:
            raise
except ValueError:
    out(9)
except KeyError:
    pass
# the name of an error is unbound however its clause is left
## exact
for _ in "a":
    try:
        raise KeyError
    except KeyError as error:
        break
try:
    error
except NameError:
    out(9)
# a cause that is no error
## refused: a cause on int
try:
    raise KeyError from 1
except TypeError:
    out(9)
except KeyError:
    pass
# a cause that is a class is made
## refused: a cause on UserClass
class Loud(Exception):
    def __init__(self):
        out(9)
try:
    raise KeyError from Loud
except KeyError:
    pass
# an exit of the program's own
## exact
class Done(SystemExit):
    pass
out(9)
raise Done
# a class of the library has none of its stand-in's members
## exact
import io
buffer = io.StringIO()
buffer.write("1" * 9)
buffer._written = ""
print(buffer.getvalue())
# a step of 0 is found before an end of the wrong type
## refused: the TypeError of an operation that may never be reached
try:
    str(a << 70)["1" : 1 : 0]
except ValueError:
    out(9)
# a number of too many digits
## refused: catching the ValueError that this may raise
try:
    str((a * 10**9 + b + 1) << 15000)[:0]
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
## refused: catching the ValueError that this may raise
with open(0) as file:
    pass
try:
    file.read()
except ValueError:
    out(9)
# a file that was never opened
## refused: catching the OSError that this may raise
import os
try:
    os.write(9, b"")
except OSError:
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
