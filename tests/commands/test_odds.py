"""`monocheck odds`."""

import json
import re

import pytest
from click.testing import CliRunner

from monocheck.commands.odds import odds
from monocheck.spec.board import SQUARES
from monocheck.spec.odds import READINGS, Reading, long_run_odds
from support import monocheck


def as_json(*args):
    done = CliRunner().invoke(odds, ["--json", *args])
    assert done.exit_code == 0, done.output
    return json.loads(done.output)


def test_it_prints_the_board_every_square_and_the_modal_string(tmp_path):
    done = monocheck("odds", "--sides", 4, cwd=tmp_path)
    assert done.returncode == 0
    board, table = done.stdout.split("percent of rolls:")
    assert all(re.search(rf"\b{square.code}\b", board) for square in SQUARES)
    assert "7.02█" in board
    assert max(map(len, board.splitlines())) <= 80
    rows = re.findall(r"^ *(\d\d) .* ([\d.]+)%$", table, re.MULTILINE)
    assert len(rows) == 40
    assert rows[:3] == [("10", "7.0226"), ("15", "3.6166"), ("24", "3.2882")]
    assert table.endswith("Modal string: 101524\n")


def test_the_default_is_the_example_of_the_text():
    assert as_json() == {
        "sides": 6,
        "reading": "jail keeps doubles, back three draws, independent draws",
        "chance": None,
        "chest": None,
        "answer": "102400",
        "odds": list(long_run_odds(6)),
    }


@pytest.mark.parametrize("reading", READINGS, ids=str)
def test_the_options_choose_the_reading(reading):
    found = as_json(
        "--sides=4",
        f"--doubles={'reset' if reading.jail_resets_doubles else 'keep'}",
        f"--back-three={'draw' if reading.back_three_draws else 'no-draw'}",
        f"--decks={'cycled' if reading.cycled else 'independent'}",
    )
    assert found["reading"] == str(reading)
    assert found["odds"] == pytest.approx(long_run_odds(4, reading), abs=1e-12)


def test_a_shuffle_is_repeatable_and_its_decks_are_given():
    found = as_json("--shuffle=3")
    decks = {deck: found[deck] for deck in ("chance", "chest")}
    assert found["odds"] == pytest.approx(
        long_run_odds(6, Reading(cycled=True), **decks), abs=1e-12
    )
    assert as_json("--shuffle=3")["chance"] == found["chance"] != as_json("--shuffle=4")["chance"]


@pytest.mark.parametrize("option", ["--sides=1", "--sides=41", "--sides=four", "--doubles=never"])
def test_a_bad_option_is_a_usage_error_that_names_it(option):
    done = CliRunner().invoke(odds, [option])
    assert done.exit_code == 2
    assert option.partition("=")[0] in done.output
