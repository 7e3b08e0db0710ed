"""Random encoders. `$kind` in a rule stands for a rule of that kind, and `@` for a fresh number.

Every loop ends, and few operations raise. The fields of the state are `a`, `b`, `c` and `d`.
"""

import random
import re
import textwrap
from functools import cache
from itertools import count
from typing import NamedTuple

from corpus.generated.cut_down import POOR_GAMES, texts_of, try_encoder
from monocheck.spec.compression.rules import PROFILES


def listed(text):
    """Entries are parted by two spaces, or by a line's end."""
    return [each.strip() for each in re.split(r"\n|  +", text) if each.strip()]


def _paragraphs(text):
    return textwrap.dedent(text).strip().split("\n\n")


_LEAVES = {
    "int": "a  b  c  d  a  b  x  y  $digit",
    "digit": "0  1  2  3  5  7",
    "small": "(a % 4)  (b + 1)  (x % 3)  (c & 3)  (d % 5)  2",
    "big": "n  n  (a * 10**7 + b)",
    "flag": "(a > 1)  (b < c)  (x & 1)  (d == 1)  (y > a)  (a == 2)",
    "text": "s  s  t  str(a)  '01'",
    "data": "z  bytes([a + 1, 7])",
    "list": "l  l  m  [a, b]",
    "items": "l  m  range($small)",
    "dict": "k",
    "any": "$int  $text",
    "function": "abs  (lambda e: e % 3)  (lambda e: -e)  (lambda e: e > 1)  (lambda e: e + x)",
    "relation": "<  <=  ==  !=  >  >=",
    "error": "KeyError  LookupError  ZeroDivisionError  ValueError  (IndexError,ZeroDivisionError)",
}
_EXPRESSIONS = {
    "int": """
        ($int + $int)  ($int - $int)  ($int * $small)  ($int // ($small + 1))  ($int % -3)
        ($int & $int)  ($int | $int)  ($int ^ $int)  ($int << $small)  ($int >> $small)  (~$int)
        (-$int)  ($small ** 2)  abs($int)  min($int, $int)  max($int, $int, $int)  int($flag)
        ($int if $flag else $int)  ($int or $int)  ($flag and $int)  ($int, $int)[$flag > 0]
        len($text)  len($list)  len($data)  len($dict)  sum($items)  max($items, default=0)
        min($items, key=$function, default=1)  [*$list, 0][$small % 1 - 1]  ($list + [4])[0]
        $list.count($int)  [*$items, 1].index(1)  $text.count('1')  $dict.get($small, $int)
        sum($dict.values())  next(iter($items), $int)  len(set($items))  divmod($int, 3)[1]
        ($big).bit_length()  ($big % 11)  ($big & 6)  ($big >> 70 & 3)  ($int).bit_count()
        (y := $int)  ($data + b'0')[0]  ord(str($int)[-1])  round($int / 3)  pow($int, 2, 5)
        math.gcd($int, 6)  math.comb($small + 2, 2)  math.isqrt(abs($int))  math.ceil($int / 2)
        int(math.log2($small + 1))  functools.reduce(operator.xor, $items, 0)
        math.prod(e % 3 for e in $items)  collections.Counter($items)[$small]
        len(json.dumps($list))  max(collections.Counter($items).values(), default=0)
        weigh($small)  weigh(1)  len(pair($digit))
        len({*$items} & {1, $small})  (lambda p, q=$int: p - q)($int)  int(f'{$small:b}', 2)
        """,
    "small": "($int % 4)  ($int & 3)  min(abs($int), 3)  ($big % 3)  (len($text) % 4)",
    "big": """
        ($big * 1000003 + $int)  ($big << 30 | $small)  ($big << $small)  ($big + $big)
        ($big - $big)  ($big * $big)  ($big // 70001)  ($big % 1000003)  ($big ^ $big)  (-$big)
        ($big & $big)  ($big >> 9)  ($big * ($small + 1))  max($big, $big)  abs($big)
        ($big // (abs($big) + 1))  ($big if $flag else $big)  int.from_bytes($data, 'big')
        int(bin(abs($big))[2:], 2)  (10 ** ($small * 7))  ($big | $big)
        """,
    "flag": """
        ($int $relation $int)  ($big $relation $big)  ($int < $int <= $int)  (not $any)
        ($flag and $flag)  ($flag or $flag)  ($int in $list)  ($small not in $dict)  bool($list)
        ($list $relation $list)  ($text == $text)  ('1' in $text)  $text.startswith('1')
        any(e > $int for e in $items)  all($items)  (($int, $int) < ($int, $int))
        ($dict.get($small) is None)  isinstance($any, int)  ($int in range(1, 4))
        ({*$items} <= {0, 1, $small})
        """,
    "text": """
        ($text + $text)  ($text * $small)  ('1' * $small)  str($int)  str($big)  bin($int)
        hex($big)  bin($big)[2:]  format($int, '03b')  f'{$big:b}'  f'{$int:0{$small + 1}x}'
        f'{$any}{$flag!r:>3}'  ('%d,%s' % ($big, $any))  ('%0*o' % ($small, $int))  chr(48 + $small)
        '{:2}{}'.format($int, $text)  $text[$small:]  $text[:-$small]  $text[$int:$int]
        $text[::2]  $text[::-1]  $text.zfill($small * 3)  $text.ljust(5, '0')  $text.rstrip('0')
        $text.lstrip('1-')  $text.replace('1', '10')  $text.replace('11', '2')  $text.upper()
        ($text if $flag else $text)  ($text or 'empty')  ''.join(map(str, $items))  $data.hex()
        ','.join('1' * (e % 3) for e in $items if $flag)  ('0', '10', '110', '111')[$small % 4]
        re.sub('1+', '1', str($int))  str([$int, $flag])  chr(126 + $small)
        ''.join(e for e in str($int) if e != '1')  min($text, $text, key=len)
        """,
    "data": """
        ($data + $data)  $text.encode()  bytes(e % 256 for e in $items)  bytes($small)
        $data[$small:]  $data.rstrip(b'\\0')  struct.pack('>bH', $small, $small)
        base64.b64encode($data)  (abs(p := $big).to_bytes((p.bit_length() + 7) // 8, 'big'))
        ($data if $flag else $data)  bytes(bytearray($data) + b'1')  ($small).to_bytes(2, 'little')
        """,
    "list": """
        [$int, $int, $int]  ($list + $list)  ([$int] * $small)  list($items)  sorted($items)
        sorted($items, key=$function, reverse=True)  $list[$small:]  $list[:$int]  $list[::-1]
        $list[1::2]  [e + $int for e in $items]  [e for e in $items if e $relation $int]
        ($list if $flag else $list)  ($list or [1])  sorted({*$items})  sorted($dict)
        [e * f for e in [$int, 2] for f in range(e % 3)]  list($data[:3])  $list.copy()
        list(dict.fromkeys(e % 3 for e in $items))  list({$small, 1})  $list[$small::-1]
        [len(list(g)) for _, g in itertools.groupby($items)]
        """,
    "items": """
        $list  $list  range($small, $small + $small)  range($small, -1, -2)  reversed($list)
        map($function, $items)  filter($function, $items)  (e - 1 for e in $items)
        (e for e in $items if $flag)  (e + f for e, f in zip($items, $items))  tuple($items)
        (e * f for e, f in enumerate($items))  itertools.chain($items, $items)
        itertools.accumulate($items)  itertools.islice($items, $small)  iter($list)
        (f - e for e, f in itertools.pairwise($items))  itertools.repeat($int, $small)
        itertools.takewhile($function, $items)  itertools.islice($items, 1, None, 2)
        map(sum, itertools.product([a, 1], [b, x]))
        """,
    "dict": "k  {$small: $int, 1: $int}  {e % 3: e for e in $items}  dict(enumerate($items))",
    "any": "$int  $text  $flag  $big  ($int if $flag else $text)  ($flag or None)",
}
_STATEMENTS = """
    x = $int  y = $int  x += $int  y ^= $int  x, y = y, $int  n = $big  n = $big  s += $text
    t = $text  s += $text  z += $data  l = $list  m = $list  m = l  l, m = m, l  l += [*$items]
    l.append($int)  m.append($int)  (l if $flag else m).append($int)  l.insert($int, $int)
    l and l.pop()  l.reverse()  m.sort()  l[$small:$small] = [$int]  del m[:$small]
    k[$small] = $int  k.pop($small, 0)  k.setdefault($small, $int)  x, *m = [$int, *$items]
    print($any)  print($any, $any, sep='', end='')  print(*$items)  sys.stdout.write($text)
    weights.append($int)  weights[0] += $int  m = pair($digit)  x += weigh(0)
    sys.stdout.buffer.write($data)  m.extend(e for e in [*$items] if e not in m)
    """
_RISKS = """
    x = $int // $int  y = $list[$int]  x = $dict[$small]  l.remove($int)  x = max($items)
    x, y = $list  y = m.pop($small)  x = int(str($int)[1:])  z += bytes([$int])  assert $flag
    x = 1 << $small - 1  y = $list.index($int)  l[$int] = $int  x = next(iter($items))
    del k[$small]  t = $text[$int]  m = [6 // e for e in $items]  n %= abs($big)
    """
_COMPOUNDS = """
    if $flag:
        $block

    if $flag:
        $block
    else:
        $block

    if $flag:
        $block
    elif $flag:
        $block
        $exit

    for v@ in [*$items][:3]:
        x += v@
        $turn

    for v@ in range($small):
        $turn
        y += v@
    else:
        $block

    w@ = $small + $small
    while w@ > 0:
        w@ -= 2
        $turn

    w@ = abs($big) % 10**9
    while w@:
        w@, y = divmod(w@, 2000)
        s += '1' * (y % 3)

    w@ = abs($int) % 20
    while True:
        z += bytes([w@ & 3 | 4 * (w@ > 3)])
        w@ >>= 2
        if not w@:
            break

    for v@ in l:
        if len(l) > 4 or $flag:
            break
        l.append(v@ + 1)

    for v@, w@ in [*k.items()]:
        k[v@] = w@ + $int

    try:
        $block
        $risk
        $block
    except $error:
        $block
    except (ValueError, LookupError, ZeroDivisionError):
        y += 1

    try:
        $risk
        if $flag:
            raise KeyError(x)
    except KeyError:
        $block
    except (ValueError, IndexError, ZeroDivisionError):
        s += '111'
    else:
        $block

    try:
        for v@ in range($small):
            if $flag:
                raise KeyError(v@)
            $turn
    except KeyError:
        x += 1

    match $list:
        case []:
            $block
        case [1, *v@]:
            m = v@
        case [*_, v@]:
            x = v@

    @dataclasses.dataclass(order=True)
    class C@:
        first: int
        rest: list = dataclasses.field(default_factory=list)
    o@ = [C@($int), C@($int, [1])]
    o@[0].rest.append($int)
    m = o@[bool($flag)].rest

    def f@(p, q=$int):
        $outer x, y, n, s, t, z, l, m
        $body
        if p $relation q:
            return $int
        $body
        return p
    x = f@($int) + f@($int, q=1)

    def g@(p):
        for e in p:
            if e $relation $digit:
                yield e
                continue
            yield from [1] * (e % 3)
            if e == $digit:
                return
        yield $digit
    m = [e + $int for e in g@([*$items][:3])]

    def g@():
        $outer s
        for e in range($small):
            s += '1'
            yield e + len(s)
    for v@ in g@():
        $turn
        x += v@

    i@ = iter([*$items, $int])
    if $flag:
        x = next(i@)
    y = next(i@, 4)
    m = list(i@)

    i@ = (e + 1 for e in (a, b, c, d) if e != $digit)
    x = next(i@, 0) if $flag else 2
    y = sum(i@)

    def f@(p):
        return '' if p <= 0 else f@(p // 2) + '01'[p % 2]
    s += f@($small + $small)

    def f@(total):
        def add(p):
            nonlocal total
            total += p
            return total
        return add
    h@ = f@($int)
    x = h@($int) if $flag else h@(1) + h@($int)
    y = h@(0)

    class C@:
        width = 2
        def __init__(self, bits):
            self.bits = bits
        def put(self, p):
            if p > $digit:
                self.width = 3
            self.bits += format(p % 9, f'0{self.width}b')
            return self
    o@, u@ = C@(''), C@($text)
    (o@ if $flag else u@).put($int).put($int)
    s += o@.bits

    P@ = collections.namedtuple('P', 'first second')
    o@ = max(P@($int, $int), P@($int, 1))
    x, y = o@.second, o@[0]

    o@ = collections.defaultdict(list)
    for v@ in [*$items][:3]:
        o@[v@ % 2].append(v@)
    m = o@[$small % 2]

    o@ = [l, m, [$int]]
    o@[$small % 3] += [$int]

    o@ = collections.deque($items)
    o@.appendleft($int)
    x = o@.pop()
    m = list(o@)

    o@ = {$small}
    for v@ in [*$items][:3]:
        if v@ % 4 not in o@:
            o@.add(v@ % 4)
            s += '1'

    o@ = bytearray($data[:2])
    o@.append($small)
    z = bytes(o@)

    o@ = []
    for v@ in [$int, $int, 2]:
        heapq.heappush(o@, v@)
    x = heapq.heappop(o@)
    m = o@

    o@ = None
    if $flag:
        o@ = $int
    x = 6 if o@ is None else o@ + 1

    o@ = [0, 1, 2, 3]
    for v@ in ($small % 4, $small % 4):
        s += '1' * o@.index(v@)
        o@.remove(v@)
        o@.insert(0, v@)
    """
_READERS = """
    v = [int(e) if e[-1] != 'e' else int(e == 'true') for e in input().split(';')[:-1]]

    v = eval(input().title().replace(';', ','))
    v = [e + 0 for e in v]

    v = []
    for e in sys.stdin.read().strip().rstrip(';').split(';'):
        try:
            v.append(int(e))
        except ValueError:
            v.append(5 - len(e))

    v = [int(e) if e[-1] != 'e' else int(e == 'true') for e in given().split(';')[:-1]]

    v = re.findall('[^;]+', sys.stdin.readline().lower())[:-1]
    v = [*map(int, ({'true': '1', 'false': '0'}.get(e, e) for e in v))]
    """
# Before any input, so that the prover runs them once for all shapes.
_PRELUDES = {
    "weigh": "weights = [2, 1]\ndef weigh(p): return weights[p % 2] + len(weights)\nweigh(1)\n",
    "pair(": "def pair(p): return [p, p // 2]\n",
    "given(": "def given(): return sys.argv[1]\n",
}
# How each variable starts, and how it shows in the output's length.
_VARIABLES = {
    "x": ("a + b", "print('1' * (x % 7))"),
    "y": ("c", "print('1' * (y % 5), y)"),
    "n": ("(a * 1000003 + b) * 1000003 + c", "print(format(n, 'b'), '1' * (n % 3))"),
    "s": ("'1' * (b % 3)", "print(s)"),
    "t": ("str(d)", "print(t, t.count('1') * '1')"),
    "z": ("b'0'", "sys.stdout.buffer.write(z)"),
    "l": ("[a, 2, d]", "print(*('1' * ((e + f) % 3) for e, f in enumerate(l)))"),
    "m": ("[b] * (a % 3)", "print('1' * (sum(m) % 5), *m[:2], '1' * len(m))"),
    "k": ("{0: a, 2: 1}", "print('1' * (sum(k.values()) % 5 + len(k)))"),
}
MODULES = listed(
    """
    ast  base64  binascii  collections  dataclasses  functools  heapq  itertools  json  math
    operator  re  struct  zlib
    """
)
_RULES = {kind: listed(text) for kind, text in _EXPRESSIONS.items()}
_RULES |= {"statement": listed(_STATEMENTS), "risk": listed(_RISKS)}
_LEAF_RULES = {kind: listed(text) for kind, text in _LEAVES.items()}
_COMPOUND_RULES = _paragraphs(_COMPOUNDS)
_WITH_A_BLOCK = [rule for rule in _COMPOUND_RULES if re.search(r"\$(block|turn|body)", rule)]
# A game of two players has up to six shapes, and the prover runs the encoder on each.
GAME_NAMES = [*POOR_GAMES, "money", "money", "jail", "streets", "decks"]


class Generated(NamedTuple):
    source: str
    game: str
    profile: str
    form: str
    share_seen: float

    def tried(self):
        return try_encoder(self.source, POOR_GAMES[self.game], *self[2:])


class _Writer:
    def __init__(self, chance, is_in_main):
        self._chance, self._numbers = chance, count()
        self._outer = "nonlocal" if is_in_main else "global"

    def expression(self, kind, depth, is_nested=False):
        is_leaf = kind not in _RULES or (kind in _LEAF_RULES and self._chance.random() > depth)
        rule = self._chance.choice((_LEAF_RULES if is_leaf else _RULES)[kind])
        # Python bars := in most parts of a comprehension, and ' within an f-string's braces.
        if is_nested and (":=" in rule or (is_nested == "f" and re.search(r"['\\]", rule))):
            return self.expression(kind, depth, is_nested)
        inner = "f" if "f'" in rule or is_nested == "f" else is_nested or " for " in rule
        return re.sub(r"\$(\w+)", lambda m: self.expression(m[1], depth - 0.45, inner), rule)

    def block(self, depth, exits, size=1):
        return "\n".join(self._statement(depth, exits) for _ in range(size))

    def _statement(self, depth, exits):
        draw = self._chance.random()
        if draw < 0.12:
            return f"if {self.expression('flag', 0.5)}:\n    {self._chance.choice(exits)}"
        if draw > 0.96:
            return self.expression("risk", 1)
        if draw > depth:
            return self.expression("statement", 1.3)
        rule = self._chance.choice(self._chance.choice([_COMPOUND_RULES] * 2 + [_WITH_A_BLOCK]))
        rule = re.sub(r"(?<=\w)@", str(next(self._numbers)), rule).replace("$outer", self._outer)
        return "\n".join(self._line(line, depth - 0.4, exits) for line in rule.split("\n"))

    def _line(self, line, depth, exits):
        indent, blocks = line[: -len(line.lstrip())], {"$block": exits, "$body": ["return 3"]}
        blocks["$turn"] = [*exits, "break", "break", "continue", "continue"]
        if line.strip() in blocks:
            size = self._chance.choice([1, 1, 2])
            return textwrap.indent(self.block(depth, blocks[line.strip()], size), indent)
        line = line.replace("$exit", self._chance.choice(exits))
        return re.sub(
            r"\$(\w+)",
            lambda m: self.expression(m[1], 1 if m[1] == "risk" else 0.5, is_nested=True),
            line,
        )


@cache
def changing_fields(game, profile):
    """Their indices from either end, the one with the most values first."""
    rows = [text.split(";")[:-1] for text in texts_of(game, profile).values()]
    shortest = min(map(len, rows))
    sizes = {at: len({row[at] for row in rows}) for at in range(-shortest, shortest)}
    return sorted((at for at in sizes if sizes[at] > 1), key=lambda at: -sizes[at])


def generate(seed):
    chance = random.Random(seed)
    game, profile = chance.choice(GAME_NAMES), chance.choice(PROFILES)
    is_in_main = chance.random() < 0.3
    exits = ["return" if is_in_main else "sys.exit()"]
    body = _Writer(chance, is_in_main).block(0.65, exits, chance.randint(1, 3))
    places = changing_fields(POOR_GAMES[game], profile)
    fields = [places[0], *chance.sample(places, 3)]
    used = set(re.findall(r"\b[a-z]\b", re.sub(r"(nonlocal|global) .*", "", body)))
    lines = [
        chance.choice(_paragraphs(_READERS)),
        f"a, b, c, d = {', '.join(f'v[{at}]' for at in fields)}",
        *(f"{name} = {start if name in used else None}" for name, (start, _) in _VARIABLES.items()),
        body,
        *(shown for name, (_, shown) in _VARIABLES.items() if name in used),
    ]
    source = "\n".join(lines)
    if is_in_main:
        source = f"def main():\n{textwrap.indent(source, '    ')}\nmain()"
    source = "".join(lines for name, lines in _PRELUDES.items() if name in source) + source
    modules = ", ".join(["sys", *(name for name in MODULES if f"{name}." in source)])
    return Generated(
        f"import {modules}\n{source}\n",
        game,
        profile,
        chance.choice(["bits", "bytes"]),
        chance.choice([0, 0.1, 1]),
    )
