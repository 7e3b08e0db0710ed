"""Terms, their intervals and their peaks, against arithmetic on every value."""

import operator
from contextlib import nullcontext
from functools import partial
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from prover.lying_within import own_terms

from corpus.generated.cut_down import small_limits
from monocheck.prover.maximise.arrays import evaluate_all
from monocheck.prover.maximise.peaks import Maximiser
from monocheck.prover.maximise.problem import Limit, WorkBudget
from monocheck.prover.terms import arithmetic, logic, sums
from monocheck.prover.terms.intervals import interval_of
from monocheck.prover.terms.tables import tabulate
from monocheck.prover.terms.term import (
    Raised,
    Term,
    below,
    hazards,
    interval,
    unknown,
    variable,
)

numbers = st.integers(-9, 9) | st.integers(-(2**70), 2**70)
ANY, NATURAL, POSITIVE, FLAG = numbers, numbers.map(abs), st.integers(1, 2**70), st.integers(0, 1)
NODES = {
    "sum": ((7, (3, -2)), lambda a, b: 7 + 3 * a - 2 * b, ANY, ANY),
    "product": (None, operator.mul, ANY, ANY),
    "quotient": (None, operator.floordiv, ANY, POSITIVE),
    "remainder": (None, operator.mod, ANY, POSITIVE),
    "and": (None, operator.and_, ANY, ANY),
    "or": (None, operator.or_, ANY, ANY),
    "xor": (None, operator.xor, ANY, ANY),
    "min": (None, min, ANY, ANY),
    "max": (None, max, ANY, ANY),
    "choice": (None, logic.pick, FLAG, ANY, ANY),
    "positive": (None, lambda a: a > 0, ANY),
    "zero": (None, lambda a: a == 0, ANY),
    "digits": (10, lambda a: len(str(a).lstrip("0")), NATURAL),
}


@pytest.mark.parametrize("operation", NODES)
@settings(max_examples=60)
@given(data=st.data())
def test_a_result_lies_in_its_interval(operation, data):
    own, real, *kinds = NODES[operation]
    args = [sorted(data.draw(st.tuples(kind, kind, kind))) for kind in kinds]
    low, high = interval_of(operation, own, [(each[0], each[-1]) for each in args])
    assert all(low <= real(*values) <= high for values in product(*args))


@given(st.lists(st.integers(-2, 2), min_size=4, max_size=4))
def test_a_table_has_the_real_results_and_errors(divisors):
    with own_terms():
        row, column = variable(0, range(4)), variable(1, range(-1, 2))
        every = {row: np.repeat(range(4), 3), column: np.tile(range(-1, 2), 4)}
        try:
            result = tabulate(lambda at, top: top * 6 // divisors[at], row, column)
        except Raised:
            result = 0
        fails = logic.any_of(each.condition for each in hazards)
        assert {each.error for each in hazards} <= {ZeroDivisionError}
        found = zip(*every.values(), values(result, every), values(fails, every), strict=True)
        for at, top, value, has_failed in found:
            assert has_failed == (divisors[at] == 0)
            assert has_failed or value == top * 6 // divisors[at]


def values(term, every):
    size = len(next(iter(every.values())))
    return evaluate_all(below(term), every)[term] if type(term) is Term else np.full(size, term)


def bit_lengths(column):
    return np.array([each.bit_length() for each in column], object)


# Each as a term, and on a column of Python's integers.
STEPS = [
    (sums.add, operator.add),
    (sums.add, operator.add),
    (sums.subtract, operator.sub),
    (arithmetic.multiply, operator.mul),
    (logic.lesser, np.minimum),
    (logic.greater, np.maximum),
    (partial(arithmetic.bitwise, "xor"), operator.xor),
    (partial(arithmetic.bitwise, "or"), operator.or_),
    (lambda a, b: sums.add(arithmetic.multiply(a, 2**40), b), lambda a, b: a * 2**40 + b),
    (lambda a, b: sums.add(arithmetic.modulo(sums.subtract(0, a), 4), a), lambda a, b: -a % 4 + a),
    (lambda a, b: arithmetic.modulo(sums.add(a, b), 3), lambda a, b: (a + b) % 3),
    (lambda a, b: arithmetic.divide(a, -3), lambda a, b: a // -3),
    (lambda a, b: arithmetic.divide(a, logic.greater(b, 1)), lambda a, b: a // np.maximum(b, 1)),
    (lambda a, b: arithmetic.digits(sums.subtract(a, b), 2), lambda a, b: bit_lengths(a - b)),
    (lambda a, b: logic.choose(logic.same(a, b), 1, 4), lambda a, b: np.where(a == b, 1, 4)),
    (lambda a, b: logic.choose(logic.less(a, b), b, 2), lambda a, b: np.where(a < b, b, 2)),
    (lambda a, b: logic.choose(logic.less(b, a), b, a), np.minimum),
]
SIZES = (3, 2, 3, 2, 2, 3, 2, 2, 2)  # the last is that of an unknown
COLUMNS = np.array([*product(*map(range, SIZES))]).T


def random_term(chance, leaves):
    """With its value at every point."""
    made = [(leaf, column.astype(object)) for leaf, column in zip(leaves, COLUMNS, strict=True)]
    for _ in range(chance.randint(3, 16)):
        on_terms, on_columns = chance.choice(STEPS)
        (one, ones), (other, others) = chance.choice(made[-3:]), chance.choice(made)
        if chance.random() < 0.4:
            one, ones = chance.choice(made)
        made.append((on_terms(one, other), on_columns(ones, others).astype(object)))
    parts = [(chance.choice([1, 1, 2, -1]), *each) for each in chance.sample(made, 7)]
    parts = [*parts[: chance.choice([0, 3, 7])], (1, *made[-1])]
    term, column = sums.weighted((f, t) for f, t, _ in parts), sum(f * c for f, _, c in parts)
    on_terms, on_columns = chance.choice(STEPS[:1] * 9 + STEPS)
    return on_terms(term, 5), on_columns(column, np.full_like(column, 5))


def random_limits(chance, leaves):
    """With the points that keep to them."""
    summed, distinct = chance.sample(range(8), chance.randint(2, 4)), chance.sample([0, 2, 5], 2)
    bits = tuple(tabulate(operator.lshift, 1, leaves[at]) for at in distinct)
    clash = tabulate(lambda a, b: int(a > b), leaves[0], leaves[1])
    limits = [
        (Limit(tuple(leaves[at] for at in summed), 2), COLUMNS[summed].sum(axis=0) <= 2),
        (Limit(bits, None), COLUMNS[distinct[0]] != COLUMNS[distinct[1]]),
        (Limit((clash,), 0), COLUMNS[0] <= COLUMNS[1]),
    ]
    return chance.sample(limits, chance.randint(0, 3))


def check_a_peak(chance):
    """Whether it was found exactly."""
    leaves = [*(variable(at, range(size)) for at, size in enumerate(SIZES[:-1])), unknown(0, 1)]
    term, column = random_term(chance, leaves)
    assert (values(term, dict(zip(leaves, COLUMNS, strict=True))) == column).all()
    assert interval(term)[0] <= column.min() <= column.max() <= interval(term)[1]

    limits, narrowed = random_limits(chance, leaves), chance.choice([2, 5])
    domain = chance.choice([(0, 1, 2), (0, 2), (0, 1)])
    is_valid = np.all([np.isin(COLUMNS[narrowed], domain), *(kept for _, kept in limits)], axis=0)
    work, floor = chance.choice([300, 3_000, 10**7, 10**7]), chance.randint(-5, 20)
    grade = chance.choice([int, int, partial(max, floor), lambda value: value // 4])
    maximiser = Maximiser([limit for limit, _ in limits], leaves[:2], WorkBudget(work), leaves[6:8])
    bound = maximiser.peak(term, {leaves[narrowed]: domain}, grade).bound
    assert bound >= column[is_valid].max()
    return bound == column[is_valid].max()


@pytest.mark.parametrize("limits", [nullcontext, small_limits])
def test_no_peak_is_under_the_greatest_value_and_most_are_it(limits):
    exact = []

    @settings(max_examples=150, database=None)
    @given(st.randoms(use_true_random=True))
    def holds(chance):
        with own_terms():
            exact.append(check_a_peak(chance))

    with limits():
        holds()
    assert sum(exact) > len(exact) * 0.6
