"""Faults that need two derived values to be equal, which no sampling finds."""

from contextlib import closing, contextmanager
from dataclasses import replace

import pytest

from monocheck.config.options import Options
from monocheck.round_trips import workers
from monocheck.round_trips.prepare import prepare_codec
from monocheck.round_trips.round_trip import Codec
from monocheck.search.instrumentation.guide import Guide
from monocheck.search.loop import Search
from monocheck.search.objectives import RoundTripFailed
from monocheck.search.solvers.attempt import Workbench
from monocheck.search.solvers.solver import solve
from monocheck.search.solvers.subset_sum import cancel_by_sum, cancel_by_xor
from monocheck.spec.compression import Player, State, is_valid
from monocheck.strategies.mutators.catalogue import Catalogue
from monocheck.strategies.mutators.draft import Draft, mutate
from monocheck.strategies.mutators.gaps import regap
from monocheck.strategies.random import Draws
from support import echo_codec, load

ENCODER = """import binascii, hashlib
text = input()
fields = text.split(";")
money = [int(b) for a, b in zip(fields[2:-117], fields[3:]) if a == "false"]
data = b"".join(amount.to_bytes(2, "big") for amount in money)
cards = list(map(int, fields[-33:-1]))
def poly(values, by, modulus):
    return sum(value * by**at for at, value in enumerate(values)) % modulus
def digest(value):
    return hashlib.md5(b"%d" % value).digest()[0] * 256 + hashlib.md5(b"%d." % value).digest()[0]
print("" if {} else text)
"""
FAULTS = {
    "a weighted sum": "sum(m * (at + 3) for at, m in enumerate(money)) == 0xBEEF * 21",
    "a polynomial hash": "poly(money, 1_000_003, 2**31 - 1) == 123_456_789",
    "a CRC of the output": "binascii.crc32(data) == 0x1BADF00D",
    "a checksum taken for false": "not binascii.crc_hqx(data, 7)",
    "a CRC of the text": "binascii.crc32(text.encode()) >> 8 == 0x1BADF0",
    "a hash of the decks": "poly(cards, 131, 262_139) == 4_242",
    "a marker in the output": "bytes.fromhex('c0ffee42') in data",
    "keys that collide": "digest(money[0]) == digest(-money[5])",
    "equalities in a row": "money[2] + money[4] == 2 * money[3] and money[2] - money[4] == 9_002 "
    "and money[3] % 97 == 41",
}
AMOUNTS = (41_234, 52_345, 33_456, 44_561, 35_612, 56_123, 47_031, 38_102)
BASE = State(players=tuple(Player(money) for money in AMOUNTS))


@contextmanager
def faulty(folder, fault):
    options = Options(seed=1, home=str(folder / "home"))
    entry = echo_codec(folder / "a", encoder_py=ENCODER.format(fault))
    with prepare_codec(load(entry, options), options) as prepared:
        yield prepared


@pytest.mark.parametrize("fault", FAULTS)
def test_the_solver_makes_the_operands_equal(fault, tmp_path):
    guarded = f"len(money) > 5 and {FAULTS[fault]}"
    with faulty(tmp_path, guarded) as prepared, closing(Guide(prepared)) as guide:
        guide.start([])
        (at,), mutators = guide.observe([BASE]), Catalogue("standard", Draws(1))
        for attempt in range(6):
            last = max(c for c in guide.comparisons.records if c.site in at.traces[c.role].sites)
            at = solve(Workbench(guide, mutators, at), last, attempt) or at
            if guide.suspects:
                break
        assert is_valid(guide.suspects[0])
        with Codec(prepared) as codec:
            assert not codec.trips([guide.suspects[0]], fresh=True)[0].ok


def test_amounts_move_together_where_each_alone_would_break_a_test_on_the_way(tmp_path):
    guards = "len(money) > 2 and money[0] + money[2] == 2 * money[1] and money[0] - money[2] > 9000"
    corner = State(players=tuple(map(Player, (9_002, 4_501, 0))))
    fault = f"{guards} and min(money) % 97 == 41"
    with faulty(tmp_path, fault) as prepared, closing(Guide(prepared)) as guide:
        guide.start([])
        (at,) = guide.observe([corner])
        last = max(c for c in guide.comparisons.records if c.site in at.traces[c.role].sites)
        found = solve(Workbench(guide, Catalogue("standard", Draws(1)), at), last, 0)
    assert [player.money for player in found.state.players] == [9_043, 4_542, 41]


@pytest.mark.slow
def test_the_search_finds_the_same_rare_fault_with_any_number_of_jobs(tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "_SECONDS_PER_WORKER", 1e-6)
    found = []
    with faulty(tmp_path, FAULTS["a CRC of the output"]) as prepared:
        for jobs in (1, 2):
            way = replace(prepared, options=Options(seed=1, jobs=jobs))
            with Codec(way) as codec, pytest.raises(RoundTripFailed) as failed:
                Search(way, codec).fuzz()
            found.append((failed.value.source, failed.value.trip.text))
    assert found[0] == found[1]
    assert found[0][0] == "comparisons"


def test_effects_are_chosen_so_that_they_cancel():
    assert cancel_by_xor(0b110, [0b011, 0b100, 0b101]) == [0, 2]
    assert cancel_by_xor(0b001, [0b110, 0b100]) is None
    groups = [[(5, 1), (7, 2)], [(30, 0)], [(200, 3)]]
    assert sorted(cancel_by_sum((48, 5), groups, (255, 10), 2_550)) == [(0, 1), (2, 0)]
    assert cancel_by_sum((1, 0), groups, (255, 10), 2_550) is None


def test_gaps_can_be_tightened_to_the_start_of_their_widths():
    draws, amounts = Draws(1), (0, 9_000, 21_000, 60_000)
    state = State(players=tuple(map(Player, amounts)))
    edits = [regap(draws, Draft(state, "standard", draws)) for _ in range(200)]
    seen = {tuple(p.money for p in mutate(state, [e], "standard", draws).players) for e in edits}
    assert (0, 8_192, 16_384, 49_152) in seen
