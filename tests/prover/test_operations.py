"""For each operation that the prover models, the real result lies within the abstract one."""

import operator
import re
from contextlib import suppress
from random import Random

import pytest
from hypothesis import Phase, given, seed, settings
from hypothesis import strategies as st
from prover.lying_within import LEAVES, Point, abstractly, leaves, own_terms, points, really
from prover.operations import EVERYTHING, OPERANDS, OPERATIONS, kinds_in, source_of

from monocheck.prover.machine.control import PathEnded
from monocheck.prover.python.library import pure
from monocheck.prover.python.runtime import operators
from monocheck.prover.python.runtime.objects import METHODS, MODELS, WITHOUT_A_TABLE
from monocheck.prover.terms.term import Refusal

# A wide number makes no sense as a count, and would take all the memory.
NARROW = [
    each for each in OPERANDS["any"] if each in OPERANDS["few"] or each not in OPERANDS["int"]
]
# Input, output and code are tried on whole encoders.
ELSEWHERE = {"eval", "exec", "exit", "input", "open", "print", "read", "write"}
ELSEWHERE |= {"setrecursionlimit", "set_int_max_str_digits"}


def compare(source, at):
    """Whether there was a result to compare."""
    try:
        value = abstractly(source)
    except Refusal:
        return False
    except PathEnded:
        value = PathEnded  # which admits nothing
    code, results = compile(source, "operation", "exec"), []
    for point in at:
        with suppress(Exception):
            results.append((point, really(code, point)))
    for point, real in results:
        assignment = {leaf: point[name] for name, leaf in leaves().items()}
        assert Point(assignment).admits(value, real), f"{source}\ngives {real!r} at {point}"
    return bool(results)


def check(operation, phases=tuple(Phase)):
    compared = []
    operands = st.tuples(*(st.sampled_from(OPERANDS[kind]) for kind in kinds_in(operation)))

    @settings(max_examples=12, database=None, phases=phases)
    @given(operands, st.booleans(), st.tuples(points, points, points))
    def lies_within(chosen, catches, at):
        compared.append(compare(source_of(operation, chosen, catches=catches), at))

    with own_terms():
        for attempt in range(10):  # a few draws may all be refused, or all raise
            seed(f"{operation} {attempt}")(lies_within)()
            if any(compared):
                return
    pytest.fail("nothing was compared")


@pytest.mark.parametrize("operation", OPERATIONS)
def test_the_real_result_lies_within_the_abstract_one(operation):
    check(operation)


def with_a_wrong_operand(operation):
    """A source in which one operand is of any type, and a point. The same on every run."""
    random = Random(operation)
    choices = [[v for v in OPERANDS[k] if k != "int" or v in NARROW] for k in kinds_in(operation)]
    choices = [NARROW if each == OPERANDS["any"] else each for each in choices]
    choices[random.randrange(len(choices))] = NARROW
    source = source_of(operation, [random.choice(each) for each in choices], catches=True)
    return source, {name: random.randint(span[0], span[-1]) for name, span in LEAVES.items()}


def test_so_does_the_error_of_an_operand_of_the_wrong_type():
    compared = []
    for operation in filter(kinds_in, OPERATIONS):
        source, point = with_a_wrong_operand(operation)
        with own_terms():
            compared.append(compare(source, [point]))
    assert sum(compared) > len(compared) / 8, "a refusal agrees with anything"


@pytest.mark.parametrize(
    "source",
    [
        "result = [i, j, u].index(i, None, 2)",
        "result = [i, j, u].index(i, 0, None)",
        "result = [i, j].pop('a')",
        "result = {1: i}[:j]",
        "result = '%0*d' % ([j] if i > 0 else q, j)",
    ],
)
def test_a_place_or_a_width_that_may_be_no_integer_is_refused(source):
    with own_terms(), pytest.raises(Refusal):
        abstractly(source)


@pytest.mark.parametrize("symbol", "|&-^")
@pytest.mark.parametrize("sets", ["{u, i > 0} %s {2}", "{0.0, j} %s {u, i > 0}", "{u} %s {True}"])
def test_an_operator_on_sets_keeps_the_types_of_equal_items(sets, symbol):
    at = [{"i": i, "j": j, "u": u, "p": 0, "q": 0} for i in (0, 1) for j in (0, 1) for u in (0, 1)]
    with own_terms():
        assert compare(f"result = {sets % symbol}", at)


def test_every_model_has_a_row():
    words = set(re.findall(r"\w+", EVERYTHING))
    real = {name for names in pure._PURE.values() for name in names.split()}  # they need no model
    real |= {name for (_, name), f in METHODS.items() if getattr(f, "func", None) is pure.by_real}
    names = {f.__name__ for f in MODELS if "monocheck" not in (f.__module__ or "")}
    names |= {n for kind, n in METHODS if kind is not object and "monocheck" not in kind.__module__}
    assert names - (real - {f.__name__ for f in WITHOUT_A_TABLE}) - words - ELSEWHERE == set()


def test_a_wrong_operation_is_caught(monkeypatch):
    monkeypatch.setitem(operators.ON_INTEGERS, operator.or_, operators.ON_INTEGERS[operator.add])
    with pytest.raises(AssertionError, match="gives"):
        check("$int | $int", [Phase.generate])
