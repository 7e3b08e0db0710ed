"""Finding tables in memory, in whatever order they are kept, and passing over their lookalikes."""

import os
import random
import struct

import numpy as np
import pytest

from monocheck.config.options import Options
from monocheck.sandbox import Call, build
from monocheck.sandbox.guest.inspection.memory import Memory, TableAddress, is_a_trail
from monocheck.sandbox.guest.inspection.records import beside_their_squares
from monocheck.sandbox.guest.inspection.tables import USUAL
from monocheck.simulator.inspection.observe import WatchPlan, observe
from monocheck.spec.board import SQUARES
from monocheck.spec.odds import long_run_odds
from monocheck.spec.odds.chain import chain_of
from monocheck.spec.odds.rules import Rules
from support import load, need_language, need_sandbox, write_submission

COUNTS = np.random.default_rng(1).multinomial(10**6, long_run_odds(4)).tolist()


def tables_in(form, records):
    records = random.Random(1).sample(records, len(records))
    data = bytes(64) + b"".join(struct.pack(form, *each) for each in records) + bytes(64)
    found = beside_their_squares(data, lambda figures: figures >= 150, lambda offset: offset)
    return [table.values for _, table in found]


@pytest.mark.parametrize("form", ["<32xii8x", "<qq", "<i4xd", "<4xi4xi8x"])
def test_counts_are_found_beside_their_squares_in_any_order(form):
    assert tables_in(form, [(at, count) for at, count in enumerate(COUNTS) if count]) == [COUNTS]


def test_the_count_may_come_first():
    assert tables_in("<ii8x", [(count, at) for at, count in enumerate(COUNTS)]) == [COUNTS]


@pytest.mark.parametrize("further", [(15, COUNTS[15] - 1), (40, COUNTS[0] // 4)])
def test_records_of_two_tables_or_of_more_states_make_no_table(further):
    assert tables_in("<ii8x", [*enumerate(COUNTS), further]) == []


def test_the_boxes_that_counting_leaves_behind_are_no_table():
    counts, trail = list(COUNTS), []
    for square in random.Random(1).choices(range(40), COUNTS, k=40):
        counts[square] += 1
        trail.append(counts[square])
    assert (is_a_trail(trail), is_a_trail(COUNTS)) == (True, False)


@pytest.mark.skipif(not os.path.exists("/proc/self/mem"), reason="memory is read through /proc")
def test_only_counts_of_doubles_are_added_to_a_table_and_not_whatever_follows_it():
    def summed(rows):
        place = TableAddress(rows.ctypes.data, "f8", 8, run_gap=320)
        return Memory(os.getpid(), USUAL).values(place)

    assert summed(np.array(chain_of(4, Rules()).long_run)) == pytest.approx(long_run_odds(4))
    assert summed(np.array([*COUNTS, *COUNTS[:9], *[0] * 71], float)) is None


JAVA = """
import java.util.*;
public class P84 {
    public static void main(String[] args) {
        int[] counts = {%s};
        String[] names = {%s};
        Map<Object, Integer> byNumber = new HashMap<>(), byName = new HashMap<>();
        for (int at = 0; at < 40; at++) byNumber.put(at, 2 * counts[at]);
        for (int at = 0; at < 40; at++) byName.put(names[at], 3 * counts[at]);
        System.out.println(byNumber.size() + byName.size());
    }
}
"""


@pytest.mark.slow
def test_a_java_map_is_read_by_number_and_by_name(tmp_path):
    need_language("java")
    need_sandbox("bubblewrap")
    names = ", ".join(f'"{square.code}"' for square in SQUARES)
    files = {"P84.java": JAVA % (", ".join(map(str, COUNTS)), names)}
    options = Options(home=tmp_path)
    program = load(write_submission(tmp_path, files), options).programs["simulator"]
    with build(program, options) as built:
        tables = observe(built, Call(), options, WatchPlan(4, 60, 0, 0, 0)).tables
    assert [times for times in (2, 3) if [times * n for n in COUNTS] in tables] == [2, 3]
