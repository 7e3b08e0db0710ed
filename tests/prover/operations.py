"""Python's operations, and operands of every abstract form, written over the leaves.

`$kind` stands for any operand of that kind. The last expression of a row is its result.
"""

import re
from textwrap import dedent

from corpus.generated.grammar import MODULES, listed

_OPERANDS = {
    "int": """
        i  j  (i * j - u)  (q % 7 - 3)  (i > 0)  (q % 5 + j)  3  -2  0  8  p  q  (q * j + 1)
        (q << j)  (p // 9 - q)  (q if u else i)  (q * 256)  255  (-q - 1)
        """,
    "few": "i  j  (j - u)  (q % 7 - 3)  (q % 3 + u)  (i > 0)  (q % 2 + p % 3)  0  1  2  -1",
    "flag": "(i > 0)  (j == u)  (p < q)  (q % 3 == 0)  (q + j > 99)  True  False",
    "real": "(i / 2)  (j * 0.25 + u)  1.5  i  j",
    "text": """
        '10'  ''  str(i)  ('1' * j)  ('a', 'B c', ' 1;0 ')[u]  str(p)  f'{q:b}'  ('0' + bin(q)[2:])
        f'{i};{q % 61};{j};{q % 59}1;{p % 67};'  (f'{q:o}' if u else '-1')  (f' {q:x}\\n' * u)
        chr(125 + j * 40)  (chr(125 + j * 40) * (q % 3) + str(q))
        f'{p % 67} {q % 61} 1{q % 59}0\\n'
        """,
    "part": "'1'  '0'  ';'  ' '  '10'  '1;'  ''  str(u)  '-'",
    "data": """
        b'1\\0'  b''  bytes([j, 48])  bytes(j)  str(p).encode()  q.to_bytes(5, 'big')
        bytes([q % 256, p % 256, 0, j])  bytes(e for e in (i, j, u) if e > 1)
        """,
    "list": """
        []  [3, 1, 2]  [i, j, u]  [j, 1, q % 3, p]  ([j] * u)  [*range(j)]  ([i] if u else [1, j])
        [e for e in (i, 2, j, q % 4) if e > u]  ([u] * (i > 0) + [1])  [True, u, i > 0]
        """,
    "tuple": "()  (1, 2)  (i, j)  (u, q, 1)  ((j,) * u)  ((1,), (), (2, 0))[u]",
    "dict": """
        {}  {1: 2, 0: 5}  {0: i, 2: q}  {u: i, j: 1}  {e: j for e in (0, 1, 2) if e != u}
        {i > 0: 7, 1: j}  ({1: i} if u else {2: j, 1: 0})
        """,
    "set": "set()  {1, 2}  {u, j}  {e for e in (0, 1, 3) if e < i}  frozenset([u, 1])",
    "other": """
        None  (None, 1, 2)[u]  (i if u else 'x')  (q if u else None)  ([j] if i > 0 else q)
        range(j)  bytearray([j, 1])  collections.deque([i, j])  ('1', b'1', (1,))[u]
        """,
    "function": "abs  (lambda e: e % 3)  (lambda e: -e)  (lambda e: e > j)  (lambda e: 6 // e)",
    "spec": """
        ''  'b'  '08b'  'x'  '4X'  '>5'  '<5d'  '0>6b'  '*<4'  '03'  'o'  '3s'  '+d'  '#x'  '^6'
        f'0{j}b'  f'{q % 9 + 1}d'  'bx'[u % 2]  'c'
        """,
    "pattern": r"'1+'  '[0-9]'  '-?[0-9]+'  '(1)(0)?'  '[^;]+'  '1|0;'  '0*'  '^1'  r'(\d)\1'",
}
OPERANDS = {kind: listed(text) for kind, text in _OPERANDS.items()}
OPERANDS["items"] = [
    *OPERANDS["list"],
    *OPERANDS["tuple"],
    *listed("range(i, j)  iter([i, j, u])  (e for e in (i, j, q % 3) if e != 1)  bytes([j, u])"),
]
OPERANDS["any"] = [each for kind in list(OPERANDS)[:12] for each in OPERANDS[kind]]

_ARITHMETIC = """
    $int + $int  $int - $int  $int * $int  $int // $int  $int % $int  $int & $int  $int | $int
    $int ^ $int  $int << $few  $int >> $few  $int ** $few  $few / $few  -$int  +$int  ~$int
    ($int << j) | u  $int * 8 ^ $few  ($int + 5) % 8  ($int * 6 + 4) // 2  $real + $real
    $real // $real  $real * $few  abs($int)  abs($real)  divmod($int, $int)  pow($few, $few)
    pow($few, $few, $few)  round($real)  float($few)  int($real)  int($int)  bool($any)
    ($int).bit_length()  ($int).bit_count()  ($int).to_bytes($few, 'big')
    ($int).to_bytes(9, 'little', signed=True)  int.from_bytes($data, 'big')  min($int, $int)
    max($int, $int, $int)  operator.index($few)  operator.add($int, $int)  operator.sub($int, $int)
    operator.mul($int, $int)  operator.floordiv($int, $int)  operator.mod($int, $int)
    operator.lshift($int, $few), operator.rshift($int, $few)
    operator.and_($int, $int), operator.or_($int, $int), operator.xor($int, $int)
    math.ceil($real), math.floor($real), math.trunc($real)  math.comb($few, $few)
    math.factorial($few)  math.gcd($few, $few), math.lcm($few, $few)  math.log2($few)
    math.isqrt($few)  math.prod($items)
    """
_CONDITIONS = """
    $int < $int  $int <= $int  $int == $int  $int != $int  $int > $int >= $int  $real < $real
    $any == $any  $any is None  $any is True  not $any  $any and $any  $any or $any
    $any if $flag else $any  $int if $flag else $int  $text if $flag else $text
    $list if $flag else $list  $tuple if $flag else $tuple  $dict if $flag else $dict
    $data if $flag else $data  a, b = $int, $int; a if a < b else b
    a, b = $int, $int; a + 1 if a >= b else b + 1  $text == $text  $text < $text  $list == $list
    $list < $list  $tuple >= $tuple  $set == $set  $set <= $set  $int in $list  $int in $tuple
    $few in $dict  $few not in $set  $part in $text  $few in $data  $int in range(-1, 3)
    $few in range(i, j)  isinstance($any, (int, list))  isinstance($any, str)
    """
_TEXT = """
    $text + $text  $text * $few  $few * $data  $data + $data  $text[$few]  $data[$few]
    $text[$few:]  $text[:$few]  $text[$few:$few]  $text[$few:-1]  $text[$few:$few:$few]
    $text[::$few]  $data[$few:$few]  len($text)  len($data)  list($text)  list($data)  str($any)
    repr($any)  ascii($part)  bin($int)  hex($int)  oct($int)  chr($few + 127)
    chr(q % 5000 + p % 2)
    ord($text)  format($int, $spec)  format($text, $spec)  format($real, '.1f')
    f'{$int}|{$any!s:>4}|{$few!r}'  '%d:%s' % ($int, $any)  '%05x%%%3o' % ($int, $int)
    '%0*d' % ($few, $int)  '%c%4s' % ($few + 48, $text)  '%X' % $int  '%s' % $any  b'%d' % $few
    '{}{:3b}'.format($any, $int)  '{1:0{w}b}{0!r}'.format($few, $int, w=$few)  int($text)
    int($text, 2)  int(format($int, 'x'), 16)  int(format($int, 'b').zfill(50), 2)
    int(format($int, '070b'), 2)  $text.zfill($few * 9)  $text.rjust($few * 9, $part)
    $text.ljust($few * 9)  $text.center($few * 9, '*')  $text.strip()  $text.strip($part)
    $text.lstrip($part)  $text.rstrip($part)  $data.rstrip(b'\\0')  $text.removesuffix($part)
    $text.removeprefix($part)  $text.replace($part, $part)  $text.upper()  $text.lower()
    $text.title()  $text.swapcase()  $text.split()  $text.split($part)  $text.split(';', $few)
    $data.split(b'1')  $text.splitlines()  $text.count($part)  $data.count(b'\\0')
    $text.startswith($part)  $text.endswith($part)  $text.find($part)  $text.partition($part)
    $text.isdigit()  $part.join([$text, $text])  $part.join(map(str, $items))  $part.join($text)
    b'1'.join([$data] * $few)  $text.encode()  $text.encode('latin-1')  $text.encode('ascii')
    $data.decode()  $data.decode('latin-1')  $data.hex()  bytes($items)  bytes($few)
    bytes($text, 'utf-8')  bytearray($items)  bytearray($data).hex()  bytearray($data) + $data
    struct.pack('>bH', $int, $int)  struct.calcsize('B' * j)  base64.b64encode($data)
    base64.urlsafe_b64encode($data)  re.findall($pattern, $text)  re.sub($pattern, $part, $text)
    re.split(';', $text)
    """
_CONTAINERS = """
    $list + $list  $tuple + $tuple  $list * $few  $few * $tuple  $list[$few]  $tuple[$few]
    $list[$few:]  $list[:$few]  $list[$few:$few]  $list[$few:$few:$few]  $tuple[::$few]
    range(i, j)[$few]  range(9)[$few:]  len($any)  list($items)  tuple($items)  list(range($few))
    list(range($few, $few, $few))  [*$items, 0, *$items]  a, b = $items; a, b
    a, *b, c = $items; a, b, c  l = $list; l[$few] = $int; l  l = $list; l[$few:$few] = $items; l
    l = $list; del l[$few]; l  l = $list; del l[$few:$few]; l  l = m = $list; l += $items; m
    l = m = $list; l *= $few; m  l = $list; l.append($any); l  l = $list; l.extend($items); l
    l = $list; l.insert($few, $int); l  l = $list; l.pop(), l  l = $list; l.pop($few), l
    l = $list; l.remove($few); l  l = $list; l.reverse(); l  l = $list; l.sort(); l
    l = $list; l.sort(key=$function, reverse=True); l  l = $list; m = l.copy(); l.clear(); l, m
    $list.index($few)  $tuple.index($few)  $list.count($few)
    l, m = $list, $list; (l if $flag else m).append(9); l, m
    l = collections.deque($items); l.appendleft($int); l.pop(), l.popleft(), l
    l = bytearray($data); l.append($int); l[0] = $few; l  $dict[$few]  $dict.get($few)
    $dict.get($any, $any)  d = $dict; d[$few] = $any; d  d = $dict; d[$few, $few] = 1; d
    d = $dict; del d[$few]; d  d = $dict; d.pop($few), d  d = $dict; d.pop($few, $int), d
    d = $dict; d.setdefault($few, $int), d  d = $dict; d.update($dict); d  $dict | $dict
    {**$dict, $few: 1}  list($dict)  list($dict.keys())  list($dict.values())  list($dict.items())
    dict(zip($items, $items))  {e % 3: e for e in $items}  set($items)  frozenset($items)
    $set | $set  $set & $set  $set - $set  s = $set; s.add($few); s  s = $set; s.discard($few); s
    s = $set; s.remove($few); s  collections.Counter($items)
    d = collections.defaultdict(list); d[$few].append(1); d[$few], len(d)
    a = collections.namedtuple('A', 'b c')($int, c=$any); a.b, a[1], tuple(a)
    """
_ITERATION = """
    sum($items)  sum($items, $int)  sum([$list, $list], [])  sum([$real, $real])  sum($set)
    min($items)  max($items, default=$any)  max($items, key=$function)  min($set)
    max($tuple, $tuple)  min($text, $text, key=len)  sorted($items)  sorted($set, reverse=True)
    sorted($items, key=$function)  sorted([$tuple, $tuple, $tuple])  any($items)  all($items)
    list(reversed($list))  list(enumerate($items, $int))  list(zip($items, $items))
    list(map($function, $items))  list(map(max, $items, $items))  list(filter($function, $items))
    list(filter(None, $items))  next(iter($items))  a = iter($items); next(a, $any), list(a)
    a = iter($items); $flag and next(a), next(a, None)  a = iter($items); list(zip(a, a))
    [e * f for e in $items if e != $few for f in $items]  functools.reduce(operator.sub, $items)
    functools.reduce(lambda e, f: e * 3 + f, $items, $int)  functools.partial(max, $int)($int)
    operator.itemgetter($few)($list)  list(itertools.chain($items, $items))
    list(itertools.chain.from_iterable([$items] * u))  list(itertools.accumulate($items))
    list(itertools.pairwise($items))  list(itertools.islice($items, $few))
    list(zip($items, itertools.count($int, $int)))  list(itertools.repeat($any, $few))
    list(itertools.starmap(max, zip($items, $items)))  list(itertools.product($items, $items))
    list(itertools.combinations($items, 2))  list(itertools.permutations($tuple))
    [(k, list(g)) for k, g in itertools.groupby($items)]
    [(k, len([*g])) for k, g in itertools.groupby($items, $function)]
    """
_LIBRARY = """
    l = $list; heapq.heapify(l); heapq.heappush(l, $few); heapq.heappop(l), l
    l = $list; heapq.heappushpop(l, $few), heapq.heapreplace(l, $few), l
    a = iter($items); list(itertools.islice(a, $few, $few, $few)), list(a)
    a = iter($items); list(itertools.takewhile($function, a)), list(a)
    list(itertools.compress($items, $items))  list(itertools.accumulate($items, max, initial=$few))
    list(itertools.combinations_with_replacement($tuple, 2))  $few in iter($items)
    collections.Counter($items).most_common($few)  list(collections.Counter($dict).keys())
    list(dict.fromkeys($items))  d = $dict; e = d.copy(); d.clear(); list(e), d
    list($set)  $set ^ $set  sum(e * j for e in $set)  $list.index($few, $few, $few)
    l = collections.deque($items); l.rotate($few); l
    $list[$few:$few:-2]  l = [i, j, u]; l[::2] = $int, $few; l  $few in bytearray($data)
    l = bytearray([0, j, 1, 2, u]); l.remove($few); l.index(j)  json.dumps([$int, $list, $flag])
    json.loads(f'[{$few}, [true]]')  ast.literal_eval(f'({$few}, {$flag})')
    base64.b85encode($data), base64.encodebytes($data)
    base64.b32encode($data), binascii.hexlify($data)
    bytes.fromhex($data.hex()), binascii.unhexlify(format($int, 'x'))
    zlib.crc32($data), zlib.adler32($data), binascii.crc_hqx($data, 0)  str($data, 'latin-1')
    $text.translate({48: 'ab', 49: None})  $text.rfind($part)
    $text.index($part)  $text.replace(str(u), $part)  $text.isalnum(), $text.isalpha()
    $text.isascii(), $text.isdecimal(), $text.isspace()  re.findall('.{2,3}', $text)
    operator.eq($any, $any), operator.ne($int, $int), operator.lt($int, $int)
    operator.gt($int, $int), operator.pow($few, $few)
    $list.__getitem__($few), $list.__contains__($few), iter($list).__next__()
    list(itertools.chain(*[$tuple] * u))
    """
_OBJECTS = """
    Pair($int, $any).second  Pair($int).second  Box.of($int).twice, Box(0).double($int)
    kind_of($list)  kind_of($tuple)  SystemExit($few) is None
    """
# A row that names one of these gets its definition.
_DEFINITIONS = {
    "Pair": """
        @dataclasses.dataclass(order=True)
        class Pair:
            first: int
            second: list = dataclasses.field(default_factory=list)
        """,
    "Box": """
        class Box:
            def __init__(self, item): self.item = item
            @property
            def twice(self): return self.item, self.item
            @classmethod
            def of(cls, item): return cls(item + 1)
            @staticmethod
            def double(item): return 2 * item
        """,
    "kind_of": """
        def kind_of(value):
            match value:
                case []: return 'nothing'
                case [1, number]: return number
                case [first, *rest]: return rest, first
        """,
}
OPERATIONS = listed(
    _ARITHMETIC + _CONDITIONS + _TEXT + _CONTAINERS + _ITERATION + _OBJECTS + _LIBRARY
)
EVERYTHING = " ".join([*OPERATIONS, *_DEFINITIONS.values()])
_ERRORS = "ValueError IndexError KeyError ZeroDivisionError"


def kinds_in(operation):
    return re.findall(r"\$(\w+)", operation)


def source_of(operation, operands, *, catches):
    """If it catches, an error's name is its result. The operands are made before that."""
    names = (f"operand{at}" for at in range(len(operands)))
    *steps, last = re.sub(r"\$\w+", lambda _: next(names), operation).split("; ")
    lines = [*steps, f"result = {last}"]
    if catches:
        clauses = (f"except {error}: result = '{error}'" for error in _ERRORS.split())
        lines = [f"try: {'; '.join(lines)}", *clauses]
    source = "\n".join([*(f"operand{at} = {each}" for at, each in enumerate(operands)), *lines])
    source = "".join(dedent(text) for name, text in _DEFINITIONS.items() if name in source) + source
    return "".join(f"import {name}\n" for name in MODULES if f"{name}." in source) + source
