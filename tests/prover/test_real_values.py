"""A wrong model is found by the values of a real run, though no output that is tried shows it."""

import math

import pytest

from monocheck.prover import prover
from monocheck.prover.fields import StateShape
from monocheck.prover.job import ProofJob
from monocheck.prover.machine import text
from monocheck.prover.python.runtime.objects import MODELS
from monocheck.prover.ruby.runtime import dispatch
from monocheck.prover.terms.tables import tabulate
from monocheck.prover.terms.term import unknown
from support import need_language

HEADS = {
    "python": "f = input().split(';'); a, b, c = int(f[3]), int(f[8]), int(f[5])\n",
    "ruby": "f = gets.split(';'); a, b, c = f[3].to_i, f[8].to_i, f[5].to_i\n",
}
MASK = "(b == 4_242) * (c == 7)"
RUBY_MASK = "(b == 4_242 ? 1 : 0) * (c == 7 ? 1 : 0)"


@pytest.fixture(autouse=True)
def two_shapes(monkeypatch):
    monkeypatch.setattr(prover, "shapes", lambda *_: [StateShape(3, (0, 1)), StateShape(2, (0, 1))])


def proof_of(body, language):
    if language == "ruby":
        need_language("ruby")
    source = (HEADS[language] + body).encode()
    return prover.prove(ProofJob(language=language, source=source, profile="standard", form="bits"))


def wrong_at(wrong):
    """A model of the magnitude, which is one too low for one number."""
    return lambda number: tabulate(lambda n: abs(n) - (n == wrong), number)


@pytest.mark.parametrize(
    ("body", "wrong"),
    [
        (f"print('1' * (abs(1) * {MASK}))", 1),
        (f"k = [*map(abs, range(999))]; print('1' * ((k[a % 999] - a % 999 + 1) * {MASK}))", 500),
        (f"k = {{n: abs(n) for n in range(99)}}; print('1' * (k[a % 99] * {MASK}))", 50),
        (f"exec(\"print('1' * (abs(1) * {MASK}))\")", 1),
        (f"print('1' * eval('abs(1) * {MASK}'))", 1),
        (f"k = abs(1) if f[0] == '2' else 0; print('1' * (k * {MASK}))", 1),  # in a later shape
        (f"k = [abs(1), bin(a * b)]; print('1' * (k[0] * {MASK}))", 1),  # beside an unknown
        (f"g = (abs(n) * {MASK} for n in (1, -1) if n); print('1' * next(g))", 1),  # run ahead
        (f"print('1' * (abs(a - 30_000) * {MASK}))", -1),
        (f"print('1' * (abs(a % 9 if a != 777 else 4_000 + 0 * a) * {MASK}))", 4_000),
    ],
)
def test_a_wrong_value_in_python_withdraws_the_bound(body, wrong, monkeypatch):
    assert proof_of(body, "python").bound_bits
    monkeypatch.setitem(MODELS, abs, wrong_at(wrong))
    proof = proof_of(body, "python")
    assert (proof.bound_bits, proof.refusal, proof.refusal_line) == (None, prover.DEPARTURE, 2)
    assert proof.predictions, "they may still refute a claim"


def test_a_value_that_is_only_known_to_be_short_is_held_to_that(monkeypatch):
    monkeypatch.setitem(MODELS, hex, lambda n: text.opaque("", unknown(0, 1), frozenset(b"0x")))
    assert proof_of(f"print(hex(a)[1:] * ({MASK}))", "python").refusal == prover.DEPARTURE


def test_no_proof_rests_on_a_condition_that_the_model_does_not_know():
    proof = proof_of("print(1)\nif '101' in bin(a * b + 2**40):\n k = 1", "python")
    assert proof.bound_bits == 1
    assert 4 in proof.untried_lines


@pytest.mark.parametrize("ending", ["loop { f.pop + '' }", "1 / 0"])
def test_an_error_that_ends_every_run_leaves_no_line_untried(ending):
    proof = proof_of(f"puts a % 2\n{ending}", "ruby")
    assert (proof.bound_bits, proof.untried_lines) == (1, ())


def test_a_wrong_value_before_any_input_withdraws_the_bound(monkeypatch):
    monkeypatch.setitem(MODELS, math.isqrt, lambda number: 0)
    source = f"import math\nk = math.isqrt(1)\n{HEADS['python']}print('1' * (k * {MASK}))"
    job = ProofJob(language="python", source=source.encode(), profile="standard", form="bits")
    proof = prover.prove(job)
    assert (proof.refusal, proof.refusal_line) == (prover.DEPARTURE, 2)


@pytest.mark.parametrize(
    ("body", "wrong"),
    [
        (f"puts ?1 * (1.abs * {RUBY_MASK})", 1),
        (f"k = (0..99).map(&:abs); puts ?1 * (k[a % 99] * {RUBY_MASK})", 50),
        (f"puts eval('?1 * (1.abs * {RUBY_MASK})')", 1),
        (f"puts ?1 * ((a - 30_000).abs * {RUBY_MASK})", -1),
    ],
)
def test_a_wrong_value_in_ruby_withdraws_the_bound(body, wrong, monkeypatch):
    assert proof_of(body, "ruby").bound_bits
    model, planted = dispatch._model, dispatch.Model(wrong_at(wrong), 0, 0)
    monkeypatch.setattr(dispatch, "_model", lambda *a: planted if a[1] == "abs" else model(*a))
    proof = proof_of(body, "ruby")
    assert (proof.bound_bits, proof.refusal, proof.refusal_line) == (None, prover.DEPARTURE, 2)


@pytest.mark.parametrize(
    "body",
    [
        'x=a;x+=b;x||=1;$y=x;puts"#$y#{x}".size',
        "h={a:,true=>[:b,1.5,nil]};puts h[:a]>9?1:c",
        "def g =4\nputs g() ?-2**2:g+-1[a-b]",
        "s=<<E\n#{a%2}é\nE\nputs s.size+[200].pack(?C).size",
        "z=[a,2**70];$><<z.map{_1%2}*''<<$/",
        'puts eval \'a\' "%#{2}"; JSON=1; puts "#{a}" \'x\' \\\n"#{b%2}"',
        "x,=*$<;p $_ if 1>2;p [?:,a].size+[a].count(?:)",
        "x,y=[c],[b];z=[1],*[c];p x[0]+z.size",
        "def f(n)\n case n when 0 then return 1 else 2 end\nend\np f(a) + -2**c",
        "u,v,w=*[c,1],3;p [u,*[c],[3]].size",
        "[a].each do|x|puts x.to_s 2 end",
        "puts [a].sum{eval\"_=1;eval'b%2'\"} if __FILE__==$0",
    ],
)
def test_golfed_ruby_runs_as_it_did_once_its_values_are_watched(body):
    proof = proof_of(body, "ruby")
    assert (proof.refusal, proof.untried_lines) == (None, ())


@pytest.mark.parametrize(
    "body",
    [
        "def g(n):\n for k in range(n): yield k + a\nprint(sum(x - y for x, y in zip(g(2), g(9))))",
        "print(sum(1 for n in {a % 2, 5, 6}))",
        "t = 1\nfor _ in range(9): t = t, a\nprint(len(t))",
        "match a % 2:\n case -1: print(1)\n case n: print(f'{n:{2}}')",
        "from sys import*\nprint(eval('-1') + eval(f[6]))",
        "t = 1\nfor _ in range(9): t = t, 2\nprint(len([t, (t, 1, 1)][a % 2]))",
        "from itertools import takewhile\nprint(len([*takewhile(lambda n: n + 1, [a, a])]))",
        "print(abs((c - 5) ** 0.5) > 1)",
        "import base64\nprint(base64.b64encode(bytearray(a % 9) if c > 3 else bytearray(9))[:0])",
        "print(*zip((a, b), (w for w in (16, 8, 0) if w), strict=True))",
        "from itertools import groupby\ndef one(n): return n % 2\n"
        "for k, _ in groupby(map(one, (a, b, c))): print(one(k + 2))",
        "assert a != 777, f'not {a}'\nprint(1)",
        "print(" + "1 + " * 600 + "1)",
        "import sys\nprint(len(sys.argv), 1 // (a - 777))",
    ],
)
def test_the_model_may_compute_more_than_python_does_and_in_another_order(body):
    assert proof_of(body, "python").refusal is None


@pytest.mark.parametrize("start", ["\ufeff", "#!/usr/bin/ruby\r\n"])
def test_so_does_ruby_as_editors_save_it(start, monkeypatch):
    monkeypatch.setitem(HEADS, "ruby", start + HEADS["ruby"])
    assert proof_of("puts a % 2\r\nputs b % 2", "ruby").refusal is None
