"""The first of the generated encoders. The benchmark `generated-encoders` tries more."""

import operator
from collections import Counter
from contextlib import nullcontext

import pytest

from corpus.generated import ruby_grammar
from corpus.generated.cut_down import small_limits
from corpus.generated.grammar import generate
from monocheck.prover import validity
from monocheck.prover.machine import control
from monocheck.prover.maximise.problem import Limit
from monocheck.prover.python.runtime import operators
from monocheck.prover.validity import limits
from support import need_language


@pytest.mark.parametrize(
    ("first", "tables"), [(0, nullcontext), (60, nullcontext), (120, small_limits)]
)
def test_no_bound_is_under_the_maximum_and_most_are_it(first, tables):
    with tables():
        tried = {seed: generate(seed).tried() for seed in range(first, first + 60)}
    assert {seed: trial for seed, trial in tried.items() if not trial.is_sound} == {}
    assert [trial for trial in tried.values() if "own fault" in (trial.refusal or "")] == []
    assert Counter(trial.outcome for trial in tried.values())["exact"] >= 36


def test_so_it_is_in_ruby():
    need_language("ruby")
    tried = {seed: ruby_grammar.generate(seed).tried() for seed in range(60)}
    assert {seed: trial for seed, trial in tried.items() if not trial.is_sound} == {}
    assert [trial for trial in tried.values() if "own fault" in (trial.refusal or "")] == []
    assert Counter(trial.outcome for trial in tried.values())["exact"] >= 30


def one_limit_too_many(variables):
    yield from limits(variables)
    yield Limit((variables.money[0],), 0)


FAULTS = {
    "a sum is one short": lambda patch: patch.setitem(
        operators.ON_INTEGERS, operator.add, lambda a, b: operators.add(operators.add(a, b), -1)
    ),
    "paths merge into the first": lambda patch: patch.setattr(
        control, "merge", lambda condition, first, second: first
    ),
    "a valid state is ruled out": lambda patch: patch.setattr(
        validity, "limits", one_limit_too_many
    ),
}


@pytest.mark.parametrize("spoil", FAULTS.values(), ids=FAULTS)
def test_an_unsound_prover_is_caught(spoil, monkeypatch):
    spoil(monkeypatch)
    assert any(not generate(seed).tried().is_sound for seed in range(60))
