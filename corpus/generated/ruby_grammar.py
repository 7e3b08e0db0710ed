"""Random Ruby expressions, from the forms in `ruby_forms.txt`, and encoders made of them."""

import re
import subprocess
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from corpus.generated.cut_down import POOR_GAMES, texts_of, try_against
from corpus.generated.grammar import GAME_NAMES, changing_fields
from monocheck.spec.compression.rules import PROFILES

_LEAVES = {
    "I": ["a", "b", "w", "w.abs", "0", "5", "-6", "2**70"],
    "J": ["a", "a", "b", "b - 2", "a - b", "0", "1", "-1", "2"],
    "N": ["b", "b", "3 - b", "a % 4", "0", "2"],
    "B": ["a > 0", "b == 1", "a < b", "w.odd?", "true", "false"],
    "S": [
        *["a.to_s", "t", "t", "w.abs.to_s(2)", '"1" * b', '"#{a};#{b};"', '""', '"é1"'],
        *['" 01 x\\r\\n"', '["true", "false", ";1;;", "\\n"][b]'],
    ],
    "A": ["[a, b, 1]", "[3, 1, 2]", "[]", "[*0...b]", "[a, 2, b].select { |n| n > 0 }", "[w, 1]"],
    "M": ["[[a, b], [1], []]", "[[1, 2]] * b"],
    "L": ["[nil, a, false]", '["x", [b]]'],
    "V": ["nil", "a > 0", "b", "b.to_s"],
    "X": ["nil", "[a][b]"],
}
_WITHIN = {"V": "JB", "L": "AM", "X": "IJBSAMLV"}  # the kinds that a hole of this kind also takes
METHODS = """\
def first_above(list, least) = list.each { return _1 if _1 > least } && -9
def twice(n) = block_given? ? yield(yield(n)) : 0
def nothing(n) = (n + 1; nil)
def optional(n, k = n + 1, *rest) = n - k * rest.size + k
"""
SETTING = 'w = a * 10**19 + b * 12_345; t = "#{a};true;#{b};#{a % 2}0;#{b > 1};\\n"'
_READERS = [
    "v = gets.chomp.split(';').map { _1 == 'true' ? 1 : _1.to_i }",
    "v = gets.scan(/[^;\\n]+/).map { _1 > ?g ? 1 : _1.to_i }",
    'v = eval("[#{gets.tr ?;, ?,}]").map { _1 == true ? 1 : _1 || 0 }',
    "v = $stdin.read.gsub('true', '1').strip.split(?;).map(&:to_i)",
]
# How a value `r` of each kind shows in the output's length.
_SHOWN = {
    "I": [
        "print '1' * (r % 7)",
        "puts r",
        "print '%b' % r.abs",
        "r.abs.digits.map { putc _1 }",
    ],
    "B": ["print r ? '111' : '0'", "exit if r", "r or raise"],
    "S": ["print r", "puts r", "print '1' * (r.bytesize % 5)"],
    "A": ["print *r", "r.each_with_index { |n, at| print '1' * ((n + at) % 3) }"],
    "M": ["p r"],
    "L": ["puts r", "print r.size"],
    "V": ["print r", "print '11' if r"],
    "X": ["puts r", "print '11' if r"],
}
_AROUND = [
    "BODY",
    "BODY",
    "if <B>\nBODY\nelse\nprint '1' * <N>\nend",
    "<N>.times do |turn|\nBODY\nb = (b + turn) % 4\nend",
    "[b, 1].each do |b|\nnext if <B>\nBODY\nbreak if <B>\nend",
    "->(a) do\nreturn if <B>\nBODY\nend[<J>.clamp(-3, 4)]",
]
# One process runs the encoder on every state, which is a line of its input.
_EACH_STATE = """\
require "stringio"
code = RubyVM::InstructionSequence.compile(ARGV.shift)
STDIN.readlines.each do |state|
  $stdin, $stdout = StringIO.new(state), StringIO.new("".b)
  error = begin; code.eval; nil; rescue SystemExit; rescue StandardError; :error; end
  STDOUT.puts "#{$stdout.string.unpack1('H*')} #{error}"
end
"""


@cache
def forms():
    """By the kind of their value."""
    found = {}
    for block in Path(__file__).with_name("ruby_forms.txt").read_text().split("\n\n")[1:]:
        _title, *found[block[0]] = block.splitlines()
    return found


def filled(form, random, depth):
    def hole(found):
        kind = random.choice(found[1] + _WITHIN.get(found[1], ""))
        if depth and kind in forms() and random.random() < 0.4:
            inner = random.choice(forms()[kind])
            # Its variables and its `_1` would meet those of the code around it.
            if not re.search(r"_\d| = |puts|print|\bbreak|\bnext|\$", inner):
                return f"({filled(inner, random, depth - 1)})"
        return f"({random.choice(_LEAVES[kind])})"

    return re.sub(r"<([A-Z])>", hole, form)


class Generated(NamedTuple):
    source: str
    game: str
    profile: str
    form: str
    share_seen: float

    def tried(self):
        game = POOR_GAMES[self.game]
        texts = texts_of(game, self.profile)
        command = ["ruby", "--disable=gems", "-W0", "-EUTF-8", "-e", _EACH_STATE, self.source]
        states = "".join(f"{text}\n" for text in texts.values())
        lines = subprocess.check_output(command, input=states, text=True).splitlines()
        ends = (line.split(" ") for line in lines)
        runs = {s: (bytes.fromhex(out), bool(e)) for s, (out, e) in zip(texts, ends, strict=True)}
        return try_against(runs, "ruby", self.source, game, *self[2:])


def _statement(random):
    kind = random.choice([kind for kind, some in forms().items() for _ in some])
    # In a lambda, its variables are its own.
    body = f"r = -> {{ {random.choice(forms()[kind])} }}.call\n{random.choice(_SHOWN[kind])}"
    return filled(random.choice(_AROUND).replace("BODY", body), random, depth=random.random() < 0.5)


def generate(seed):
    random = Random(seed)
    game, profile = random.choice(GAME_NAMES), random.choice(PROFILES)
    places = changing_fields(POOR_GAMES[game], profile)
    lines = [
        METHODS + random.choice(_READERS),
        f"a = (v[{places[0]}] * 3 + v[{random.choice(places)}]) % 8 - 3",
        f"b = v[{random.choice(places)}] % 4",
        SETTING,
        *(_statement(random) for _ in range(random.randint(1, 2))),
    ]
    form, share_seen = random.choice(["bits", "bytes"]), random.choice([0, 0.1, 1])
    return Generated("\n".join(lines), game, profile, form, share_seen)
