"""Where the bits go, for encoders of one player whose account can be worked out on paper."""

from itertools import islice
from math import log2

import pytest

from monocheck.prover import prover
from monocheck.prover.fields import StateShape
from monocheck.prover.job import ProofJob
from monocheck.prover.parts import account
from monocheck.prover.refining import with_reached
from monocheck.spec.compression import Player, State, format_state
from monocheck.strategies.generators.uniform import uniform_states

ONE_PLAYER = [StateShape(1, (0,))]
FIELDS = """\
fields = input().split(";")
money, position, owner, card = (int(fields[at]) for at in (3, 5, 7, -2))
"""
TEXT = """\
bits = "111"
bits += f"{money:b}"
bits += f"{position:06b}"
bits += "0" if owner < 0 else "10"
"""


@pytest.fixture
def proved(monkeypatch):
    def prove(source, shapes=ONE_PLAYER, form="bits", **job):
        monkeypatch.setattr(prover, "shapes", lambda *_: shapes)
        job = ProofJob(
            language="python", source=source.encode(), profile="standard", form=form, **job
        )
        proof = prover.prove(job)
        assert proof.refusal is None
        assert sum(part.bits for part in proof.parts) == pytest.approx(proof.bound_bits, abs=0.05)
        return proof

    return prove


def bits_of(proof):
    return {part.name: part.bits for part in proof.parts}


def test_text_is_accounted_for_field_by_field_with_the_lines_that_write_it(proved):
    proof = proved(FIELDS + TEXT + "print(bits)")
    assert [(part.name, part.bits, part.lines) for part in proof.parts] == [
        ("seats and markers", 3, ()),
        ("money", 16, (4,)),
        ("positions", 6, (5,)),
        ("properties", 2, (6,)),
    ]
    assert proof.gap_lines == ()


@pytest.mark.parametrize(
    "packing",
    [
        "n = (money * 40 + position) * 2**60 + card + 1",
        "n = card + 1 + 2**60 * position + 2**60 * 40 * money",
    ],
)
def test_a_digit_of_one_number_takes_the_logarithm_of_its_values(proved, packing):
    bits = bits_of(proved(f"{FIELDS}{packing}\nprint(f'{{n:b}}')"))
    due = {"money": 16, "positions": log2(39), "decks": log2(17)}
    assert bits == pytest.approx(due | {"the rest": 82 - sum(due.values())}, abs=0.02)


def test_bits_that_are_cut_from_packed_fields_are_theirs(proved):
    packed = "n = money << 10 | position << 4 | owner + 1\n"
    bits = bits_of(proved(FIELDS + packed + "print(*(n >> i & 1 for i in range(26)), sep='')"))
    assert (bits["money"], bits["positions"]) == (16, round(log2(39), 2))


def test_bits_are_followed_into_the_bytes_that_hold_them(proved):
    written = "import sys\nsys.stdout.buffer.write(int(bits, 2).to_bytes(4, 'big'))"
    rich = format_state(State(players=(Player(65535),)))
    bits = bits_of(proved(FIELDS + TEXT + written, form="bytes", reached_state=rich))
    assert bits == {
        "seats and markers": 3,
        "money": 16,
        "positions": 6,
        "properties": 1,
        "the rest": 6,
    }


def test_the_gap_is_laid_to_the_line_that_lost_track_of_a_value(proved):
    source = FIELDS + TEXT + "bits = f'{int(bits + bits, 2):b}'\nprint(bits)"
    assert proved(source).gap_lines == (7,)


def test_what_the_witness_leaves_of_the_bound_is_a_part_of_its_own(proved, monkeypatch):
    def with_a_poor_witness(outcome, form):
        (witness, *_), (money, *_) = outcome.witnesses, outcome.variables.money
        poor = witness._replace(bits=witness.bits - 15, assignment=witness.assignment | {money: 1})
        return account(outcome._replace(witnesses=[poor]), form)

    monkeypatch.setattr(prover, "account", with_a_poor_witness)
    proof = proved(FIELDS + TEXT + "print(bits)")
    assert (bits_of(proof)["money"], bits_of(proof)["gap"], proof.gap_lines) == (1, 15, (4,))


def test_a_state_that_the_search_reached_is_accounted_for_as_it_is(proved, monkeypatch):
    def without_its_own(outcome, endings, state):
        return with_reached(outcome._replace(witnesses=[]), endings, state)

    monkeypatch.setattr(prover, "with_reached", without_its_own)
    for state in islice(uniform_states("standard", 1), 2):
        solvent = tuple(seat for seat, player in enumerate(state.players) if player)
        shape, text = StateShape(len(state.players), solvent), format_state(state)
        proof = proved("print(input())", [shape], "bytes", reached_state=text, reached_bits=9999)
        bits = bits_of(proof)
        assert proof.bound_bits - bits["gap"] == 8 * len(f"{text}\n")
        assert bits["money"] == 8 * sum(len(str(each.money)) for each in state.players if each)
