"""Each modelled form of Ruby has, on the machine, the value that `ruby` gives it."""

from random import Random

import pytest
from prover.ruby_expressions import compare

from corpus.generated.ruby_grammar import filled, forms
from monocheck.prover.ruby.strings import formatting
from support import need_language


@pytest.fixture(autouse=True)
def _ruby():
    need_language("ruby")


def test_every_form_agrees_with_ruby_whether_or_not_its_input_is_known():
    random = Random(1)
    every = [form for some in forms().values() for form in some]
    found = compare([filled(form, random, depth=0) for form in every * 3], random)
    assert [(each.expression, each.mismatch) for each in found if each.mismatch] == []
    # A refusal agrees with anything, so few may be refused.
    checked = [
        form
        for form, each in zip(every * 3, found, strict=True)
        if each.compared and not each.refusal
    ]
    assert len(set(checked)) > 0.97 * len(every)


def test_a_wrong_model_is_caught(monkeypatch):
    monkeypatch.setattr(formatting, "_numeral", lambda number, base: "0")
    (found,) = compare(["a.to_s"], Random(1))
    assert b"-3".hex() in found.mismatch
