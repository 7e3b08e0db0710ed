"""What monocheck gives to the user's own tests."""

import subprocess
import sys

import pytest
from hypothesis import Phase, given, settings
from hypothesis.vendor.pretty import pretty

from monocheck.results.model import read_results
from monocheck.spec.compression import State, format_state, parse_state
from monocheck.strategies import invalid_states, states
from support import echo_codec, few_cases


def test_a_falsifying_state_is_shown_in_words_and_as_text():
    @settings(database=None, phases=[Phase.generate])
    @given(states())
    def never(state):
        raise AssertionError

    with pytest.raises(AssertionError) as failed:
        never()
    shown = "\n".join(failed.value.__notes__)
    assert "state=parse_state(  # 1 player, nothing owned, sorted decks\n" in shown
    assert f"'{format_state(State())}'" in shown


@settings(max_examples=25)
@given(states() | invalid_states())
def test_what_is_shown_can_be_pasted(state):
    assert (
        eval(pretty(state), {"parse_state": parse_state, **vars(sys.modules[State.__module__])})
        == state
    )


def test_a_state_without_a_text_is_still_shown():
    assert pretty(State(chance=(1,))) == repr(State(chance=(1,)))


@pytest.mark.slow
def test_the_plugin_writes_the_results(tmp_path):
    few_cases(tmp_path, "effort = 'quick'")
    echo_codec(tmp_path / "entries" / "honest")
    echo_codec(tmp_path / "entries" / "lossy", decoder_py="print(input()[1:])")
    command = [sys.executable, "-m", "pytest", "-pno:cacheprovider", "--monocheck=entries"]
    command += ["--monocheck-seed=3", "--monocheck-json=out/results.json"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1, done.stdout
    results = read_results(tmp_path / "out" / "results.json")
    assert (results.seed, results.complete) == (3, True)
    assert [(e.verdict, bool(e.score)) for e in results.submissions] == [
        ("pass", True),
        ("fail", False),
    ]
