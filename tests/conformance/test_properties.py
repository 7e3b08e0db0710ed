"""The `@given` properties of the checks: they run, they can fail, and a seed fixes their inputs."""

import importlib
import os
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from corpus import example
from monocheck.conformance.properties import Falsifier
from monocheck.spec.compression import format_state
from monocheck.strategies import states
from monocheck.strategies.dice import scripts
from support import check_of, echo_codec, run_check, write_submission


def drawn(strategy, seed, examples):
    values = []

    @given(strategy)
    def collect(value):
        values.append(value)

    assert Falsifier(seed, examples)(collect) is None
    return values


def test_it_gives_the_first_counterexample_and_never_runs_it_again():
    tried = []

    def small():
        @given(st.integers(0, 1000))
        def is_small(number):
            tried.append(number)
            assert number < 10

        return is_small

    assert Falsifier(1, 50)(small(), first=[3, 12, 13]) == 12
    assert tried == [3, 12]
    tried.clear()
    found = Falsifier(1, 50)(small())
    assert [number for number in tried if number >= 10] == [found] == tried[-1:]


def test_an_error_of_the_harness_is_no_counterexample():
    @given(st.integers())
    def broken(number):
        raise OSError("no sandbox")

    with pytest.raises(OSError, match="no sandbox"):
        Falsifier(1, 5)(broken)


def test_an_alarm_in_the_middle_of_a_draw_is_not_taken_for_a_flaky_strategy():
    class Alarm(BaseException):
        pass

    draws = []

    @st.composite
    def pairs(draw):
        draws.append(draw(st.booleans()))
        if len(draws) == 5:
            raise Alarm
        return draw(st.integers())

    with pytest.raises(Alarm):
        drawn(pairs(), 1, 50)


@pytest.fixture(autouse=True, scope="module")
def _same_examples_whichever_tests_ran_before():
    """Here monocheck has to see to that itself."""


def test_the_inputs_do_not_depend_on_which_modules_are_loaded(tmp_path_factory, monkeypatch):
    money = st.integers(0, 65_535)
    before = drawn(money, 1, 400)
    folder = tmp_path_factory.mktemp("project")
    (folder / "prices.py").write_text(f"PRICES = {list(range(1_000, 9_000, 7))}")
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setitem(sys.modules, "prices", importlib.import_module("prices"))
    assert drawn(money, 1, 400) == before != drawn(money, 2, 400)


def without_a_search(folder):
    (folder / "monocheck.toml").write_text("[languages.python]\ncases = 1")


@pytest.mark.slow
def test_every_codec_meets_the_states_that_hypothesis_draws(tmp_path):
    """Each codec is wrong on one drawn state alone, which it holds in a form that tells nothing."""
    needle = f"{format_state(drawn(states(), 1, 15)[-1])[::-1]!r}[::-1]"
    loses = f"text = input()\nprint(text[:-9] if text == {needle} else text)"
    pads = f"text = input()\nprint(text + ' ' * 999 * (text == {needle}))"
    echo_codec(tmp_path / "all" / "loses-it", decoder_py=loses)
    echo_codec(tmp_path / "all" / "pads-it", encoder_py=pads, submission_toml="claimed_bits = 5000")
    without_a_search(tmp_path)
    entries = run_check("all", cwd=tmp_path, env=os.environ)[1]
    lost = check_of(entries["loses-it"], "codec.round-trip")
    assert (lost["outcome"], lost["details"][-1].endswith("from: hypothesis")) == ("fail", True)
    assert check_of(entries["pads-it"], "codec.worst-case")["outcome"] == "fail"
    assert entries["pads-it"]["sources"]["hypothesis"] >= 10
    assert not (tmp_path / ".hypothesis").exists()


def test_a_simulator_meets_the_scripts_that_hypothesis_draws(tmp_path):
    needle = drawn(st.lists(scripts(), min_size=10, max_size=10), 1, 3)[-1][-1]
    honest = example("scripted-games").path
    files = {file.name: file.read_text() for file in honest.iterdir()}
    spoils = (
        f"import io, sys\nsys.stdin = io.StringIO(sys.stdin.read().replace('{needle}\\n', ''))\n"
    )
    files["simulator.py"] = spoils + files["simulator.py"]
    write_submission(tmp_path / "drops-it", files)
    check = check_of(run_check("drops-it", cwd=tmp_path)[1]["drops-it"], "simulator.trace")
    assert check["outcome"] == "fail"
