"""Kinds of code whose worst case no interval gives. Each figure is derived in its comment."""

import math

import pytest

from corpus.generated.cut_down import GAMES, really_run, small_limits, try_encoder
from monocheck.prover import prover
from monocheck.prover.fields import shapes
from monocheck.prover.job import ProofJob
from support import need_language

FULL_TABLE = """\
from itertools import groupby
fields = [int(f) for f in input().replace("true", "1").replace("false", "0").split(";")[:-1]]
money, owners, deck = fields[3:42:5], fields[42:126:3], fields[126:142]
def out(ones): print("1" * ones, end="")
"""
KINDS = {
    # At width 15 an amount takes at most 17 bits, and $65,535 takes no less at any width.
    "the best Rice width": (
        8 * 17,
        "k = min(range(16), key=lambda k: sum((m >> k) + 1 + k for m in money))\n"
        "for m in money: out((m >> k) + 1 + k)",
    ),
    # A player costs 3 in one mode and 1 in the other, so four of each give 16 in both.
    "the cheaper of two modes": (
        16,
        "costs = [3 if m > 999 else 1 for m in money]\n"
        "flip = sum(costs) > sum(4 - c for c in costs)\n"
        "for c in costs: out(4 - c if flip else c)",
    ),
    # Runs of two cost the most for each property.
    "runs of owners": (
        14 * 9,
        "for _, run in groupby(owners): out(9 if len([*run]) > 1 else 4)",
    ),
    # One, two, one, two, one and one: three headers, four single bytes and two pairs.
    "runs of bytes between literals": (
        3 + 4 + 2 * 2,
        "packed, header = [], None\n"
        "for byte, run in groupby(m >> 8 for m in money):\n"
        "    if len([*run]) > 1: packed += [0, byte]; header = None; continue\n"
        "    if header is None: header = len(packed); packed.append(0)\n"
        "    packed[header] += 1; packed.append(byte)\n"
        "out(len(packed))",
    ),
    # Eight amounts of 17 bits, and 28 owners of 3.
    "whole bytes from a buffer of bits": (
        (8 * 17 + 28 * 3) // 8,
        "held = 0\n"
        "for width in [m.bit_length() + 1 for m in money] + [1 + 2 * (o > 0) for o in owners]:\n"
        "    held += width\n"
        "    while held >= 8: held -= 8; out(1)",
    ),
    # No owner is -1 where a level is above 0, so the number has no minus sign. Its top digit is
    # $65,535, above 28 digits of base 8.
    "a number that intervals take for signed": (
        16 + 28 * 3,
        "n = money[0]\n"
        "for owner, level in zip(owners, fields[44:126:3]): n = n * 8 + owner * (level > 0)\n"
        "out(len(f'{n:b}'))",
    ),
    # Cards 1 to 15 add up to 120, and the jail card or its gap to 0.
    "a cost for each card": (120, "for card in deck: out(max(card, 0))"),
}


@pytest.mark.slow
@pytest.mark.parametrize(("worst", "body"), KINDS.values(), ids=KINDS)
def test_the_bound_at_a_full_table_is_the_worst_case(worst, body, monkeypatch):
    monkeypatch.setattr(prover, "shapes", lambda *rules: shapes(*rules)[:1])
    source = FULL_TABLE + body
    job = ProofJob(language="python", source=source.encode(), profile="standard", form="bits")
    proof = prover.prove(job)
    assert (proof.refusal, proof.bound_bits) == (None, worst)
    assert len(really_run(source, proof.witnesses[0])[0]) == worst


@pytest.mark.parametrize("removal", ["left -= [card]", "left.delete(card)"])
def test_a_ruby_list_that_loses_each_card_in_turn_has_a_known_length(removal, monkeypatch):
    need_language("ruby")
    monkeypatch.setattr(prover, "shapes", lambda *rules: shapes(*rules)[:1])
    source = (
        "left = *-1..15; n = 0\n"
        "gets.split(';')[126, 16].map(&:to_i).each { |card|\n"
        f"  n = n * left.size + left.index(card); {removal} }}\n"
        "print n.to_s(2)"
    )
    job = ProofJob(language="ruby", source=source.encode(), profile="standard", form="bits")
    assert prover.prove(job).bound_bits == math.factorial(17).bit_length()


IN_EVERY_SHAPE = {
    "a table from before the input is whole again": (
        "left = [5, 1]\nseats = int(input()[0])\nprint('1' * (left.pop(0) * (3 - seats)))"
    ),
    "an iterator from before the input starts again": (
        "left = (n for n in [5, 1, 1, 1] if n)\nprint('1' * (next(left) * (3 - int(input()[0]))))"
    ),
    "a call is made again when what it reads has changed": (
        "def size(): return 9 - seats[0]\nseats = [0]\nseats[0] = int(input()[0])\n"
        "print('1' * size())"
    ),
    "each call makes a list of its own": (
        "def made(): return [1, 1]\nseats = int(input()[0])\n"
        "for _ in range(seats): made().clear()\nprint('1' * (len(made()) * (3 - seats)))"
    ),
    "a replacement spans fields": (
        "print(input().replace('rue;', '').replace('alse;', '').replace(';0;', '_'))"
    ),
    "the costs that pick a mode are not those that are paid": (
        "f = input().split(';')\nm = [int(x) for x in f[1:] if x.isdigit()]\n"
        "pick = min(range(3), key=lambda k: sum((x - k) ** 2 for x in m))\n"
        "print('1' * sum(abs(x - pick) + pick for x in m))"
    ),
}


@pytest.mark.parametrize("source", IN_EVERY_SHAPE.values(), ids=IN_EVERY_SHAPE)
def test_what_is_shared_between_shapes_and_cases_loses_nothing(source):
    with small_limits():
        assert try_encoder(source, GAMES["players"]).outcome == "exact"
