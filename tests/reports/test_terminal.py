import io

import pytest
from report_samples import REPLAY, codec, failing, hostile_results, results, simulator, skipped
from rich.console import Console

from monocheck.reports.terminal.results import print_results
from monocheck.results.model import CheckResult


def printed(run, width=160, **flags):
    file = io.StringIO()
    console = Console(file=file, width=width, force_terminal=True, color_system=None, height=25)
    print_results(console, run, **flags)
    return file.getvalue()


def rows(text):
    return [line.split() for line in text.splitlines()]


def test_ties_share_a_place_and_provisional_scores_come_after_claimed_ones():
    quiet = codec("quiet", 390, 100, provisional=True, claim=None)
    text = printed(results(failing(), quiet, codec("c", 500), codec("b", 410, 242), codec("a")))
    table = [row[:2] for row in rows(text) if "16,000" in row]
    assert table == [["1=", "a"], ["1=", "b"], ["3", "c"], ["4", "quiet"], ["packed", "fail"]]
    assert text.endswith("4 passed, 1 failed; seed 7, effort ci, sandbox bubblewrap\n")


def test_each_profile_has_its_own_table_and_the_fullest_comes_first():
    text = printed(results(simulator("s"), codec("a", profile="literal"), codec("b"), codec("c")))
    titles = [line for line in text.splitlines() if line.startswith(("Codecs", "Simulators"))]
    assert titles == ["Codecs, standard profile", "Codecs, literal profile", "Simulators"]


def test_entries_that_share_a_name_are_told_apart_by_path():
    text = printed(results(codec("a", path="x/a"), codec("a", path="y/a")))
    assert [row[1] for row in rows(text) if "pass" in row] == ["x/a", "y/a"]


def test_a_failure_gives_the_cause_the_details_and_the_replay_command():
    assert printed(results(failing(), codec("a"))).splitlines()[:3] == [
        "FAIL  packed  codec.round-trip: player 1's money comes back wrong",
        "      sent 32768, decoded -32768  (the other 127 fields match)",
        f"      replay: {REPLAY}",
    ]


def test_a_lone_entry_shows_its_passing_checks_too():
    assert "PASS  a  codec.worst-case" in printed(results(codec("a")))
    assert "PASS" not in printed(results(codec("a"), codec("b")))


@pytest.mark.parametrize("others", [[], [codec("b")]], ids=["alone", "among others"])
def test_hints_wait_behind_verbose_and_a_footnote_counts_them(others):
    run = results(codec("a", hints=("drop the newline", "drop the CRLF")), *others)
    assert ("drop the" in printed(run), "-v shows 2 hints." in printed(run)) == (False, True)
    assert "HINT  a  drop the CRLF" in printed(run, verbose=True)
    assert "-v shows" not in printed(run, verbose=True)


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        (codec("a", reused=True), "pass, reused"),
        (failing("a", known_failure=True), "fail, known"),
        (codec("a", known_failure=True), "listed as a known failure: take it off"),
        (skipped("a"), "Install Ruby."),
        (codec("a", verdict="incomplete"), "the run ended without a verdict"),
    ],
)
def test_an_unusual_result_says_so(entry, words):
    assert words in printed(results(entry, codec("b")))


def test_a_warning_that_a_hundred_entries_share_takes_one_line():
    warning = (CheckResult("codec.complete-answer", "warn", "no README"),)
    text = printed(results(*(codec(f"e{number:02}", checks=warning) for number in range(100))))
    assert text.count("no README") == 1
    assert "e00, e01, e02, and 97 more" in text


def test_a_narrow_terminal_loses_no_figure_and_breaks_no_replay_command():
    text = printed(results(codec("a-long-name-" * 4), failing(), simulator("s")), width=72)
    assert REPLAY in text
    table = [line for line in text.splitlines() if "16,000" in line]
    assert [len(line) <= 72 for line in table] == [True, True]
    assert table[0].split()[2:] == ["pass", "1062", "409", "reached", "244", "bits", "16,000"]


@pytest.mark.parametrize("verbose", [False, True])
def test_a_submissions_escape_codes_and_markup_are_spelled_out(verbose):
    text = printed(hostile_results(), width=2000, verbose=verbose)
    assert text.replace("\n", "").isprintable()
    assert r"\x1b[2J" in text
    assert "[red]a[/red]" in text
