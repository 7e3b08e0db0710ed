"""The operand reader takes whatever a program compared."""

import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from monocheck.search.instrumentation.comparisons import (
    ComparisonSite,
    ComparisonTable,
    OperandReader,
)
from monocheck.search.instrumentation.observer import ObservedTrip
from monocheck.search.instrumentation.operands import alphabet_of
from monocheck.search.instrumentation.trace import RELATIONS, Relation, RunTrace
from monocheck.spec.compression import PROFILES, State, format_state
from monocheck.strategies import states


def operands(profile):
    """All that JSON holds, and the states and fields that codecs mostly compare."""
    texts = states(profile).map(format_state)
    leaves = st.one_of(
        *(st.none(), st.booleans(), st.integers(), st.floats()),
        *(st.text(), st.text("01"), texts, texts.map(lambda text: text.split(";"))),
    )
    return st.recursive(
        leaves, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner), max_leaves=6
    )


def assert_read_in_every_relation(printed, outputs=b""):
    reader = OperandReader([None, None], alphabet_of(outputs))
    trace = RunTrace({}, dict.fromkeys(range(RELATIONS), printed))
    seen, table = ObservedTrip(State(), outputs, True, (trace, RunTrace())), ComparisonTable(reader)
    table.add(seen, is_sample=True)
    assert set(table.worth_solving()) <= set(table.records)
    for site in table.records:
        for key, pair in list(reader.pairs(seen, site).items())[:8]:
            assert all(isinstance(number, int) for number in pair)
            assert reader.pair(seen, site, key) == pair


@pytest.mark.parametrize("profile", PROFILES)
def test_any_operands_are_read_as_pairs_of_integers(profile):
    @given(st.lists(st.tuples(operands(profile), operands(profile)), max_size=3), st.binary())
    @settings(max_examples=settings().max_examples // 3)
    @example([(None, [{"money": "1"}, None])], b"")
    def holds(hits, outputs):
        printed = json.dumps([operand for hit in hits for operand in hit])
        assert_read_in_every_relation(printed.encode(), outputs)

    holds()


@given(st.binary() | st.text('[]{}",:1e-').map(str.encode))
@example(b'{"a": 1}')
@example(b'"ab"')
def test_a_trace_that_the_program_garbled_is_read_too(printed):
    assert_read_in_every_relation(printed)


def test_lists_of_any_depth_are_read():
    for depth in (*range(900, 1_000, 2), 5_000):
        deep = b"[" * depth + b"]" * depth
        assert_read_in_every_relation(b'["text",[%s]]' % deep)


def test_a_record_is_read_as_its_values():
    trace = RunTrace({}, {Relation.COMPARE: b'[{"money": 7}, {"money": 9}]'})
    seen = ObservedTrip(State(), b"", True, (trace, RunTrace()))
    (pair,) = OperandReader([None], "").pairs(seen, ComparisonSite(0, Relation.COMPARE)).values()
    assert pair.gap == -2
