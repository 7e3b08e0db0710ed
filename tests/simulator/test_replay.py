"""`monocheck replay` of a simulator that passes, and of input that is no case."""

import pytest

from corpus import example
from monocheck.errors import UsageError
from monocheck.simulator.cases import parse_scripts
from monocheck.strategies.dice import Script
from support import monocheck

SCRIPTED = example("scripted-games").path
DECKS = " ".join(map(str, [*range(16)] * 2))


def test_a_replay_for_dice_shows_the_output_and_how_it_was_read(tmp_path):
    done = monocheck("replay", example("answer-as-list").path, 4, cwd=tmp_path)
    assert done.returncode == 0
    assert "[10, 15, 24]" in done.stdout
    assert "read the answer as a list of squares" in done.stdout


def test_a_script_can_come_on_stdin(tmp_path):
    script = Script(((1, 2), (1, 3), (5, 6)))
    done = monocheck("replay", SCRIPTED, "-", cwd=tmp_path, stdin=f"{script}\r\n")
    assert done.returncode == 0
    assert "printed  3 0 11" in done.stdout


def test_a_script_on_stdin_that_is_past_the_limit_is_refused_and_not_cut(tmp_path):
    done = monocheck("replay", SCRIPTED, "-", cwd=tmp_path, stdin="4" + " " * 2**22)
    assert (done.returncode, "stdin: larger than the limit" in done.stderr) == (2, True)


def test_dice_that_the_spec_does_not_cover_are_a_usage_error(tmp_path):
    done = monocheck("replay", SCRIPTED, 41, cwd=tmp_path)
    assert done.returncode == 2
    assert "must be 2 to 40, not 41" in done.stderr


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# nothing\n", "holds no script"),
        (f"\n{DECKS} 1 x", "line 2: 'x' is not a card"),
        (f"1 {DECKS} 1", "the Chance deck is not an order"),
        (DECKS[:-3], "the Community Chest deck is not an order"),
        (DECKS, "pairs of faces"),
        (f"{DECKS} 1 2 3", "pairs of faces"),
        (f"{DECKS} 1 7", "pairs of faces, 1 to 6"),
    ],
)
def test_a_malformed_script_is_refused_with_its_fault(text, cause):
    with pytest.raises(UsageError, match=cause):
        parse_scripts(text, "saved.txt")
