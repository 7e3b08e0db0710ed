"""Looking inside simulators. They are checked together, since a check is slow to start."""

import shlex
import tomllib
from pathlib import Path

import pytest
from answer_only import CHAIN, EIGENVECTOR, JAVASCRIPT, PYTHON, C

from monocheck.config.options import Limits, Options
from monocheck.errors import MissingLanguage, SubmissionError
from monocheck.faults import RAISE_FAULTS
from monocheck.results.evidence import no_progress
from monocheck.sandbox import Call, build
from monocheck.simulator.gather import gather
from monocheck.simulator.inspection import observe as observing
from monocheck.simulator.inspection.observe import WatchPlan, observe
from monocheck.spec.odds.invariants import true_odds
from support import (
    check_of,
    load,
    monocheck,
    need_language,
    need_sandbox,
    run_check,
    write_submission,
)

LEVELS = ("bubblewrap", "landlock", "limits")
NEVER_CLEARED = "is not cleared by the third"
PAST_THREE = "the count of doubles runs on past three"


def edited(source, *changes):
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in source
        source = source.replace(old, new)
    return source


UNCLEARED = edited(PYTHON, "square, doubles = 10, 0", "square = 10")
RUNS_ON = edited(UNCLEARED, "doubles >= 3", "doubles == 3")
# Nothing logs the draws of these.
OWN_DICE = ("random.randint(1, sides)", "int(own.random() * sides) + 1")
OWN_GENERATOR = ("random.seed(84)", "random.seed(84); own = random.Random(84)")
HISTORY = (
    "seen, square, doubles = {}", "seen, square, doubles = []",
    "seen[square] = seen.get(square, 0) + 1", "seen.append(square)",
    "sorted(seen, key=seen.get)", "sorted(range(40), key=seen.count)",
)  # fmt: skip
DECOY = "weights = [1000 + 9 * at for at in range(40)]\nweights[10], weights[30] = 3000, 0\n"
IN_PYTHON = {
    "honest/p084.py": edited(PYTHON, "sides = 4", "from dice import sides"),
    "honest/dice.py": "sides = 4\n",
    "uncleared/p084.py": edited(UNCLEARED, *HISTORY),
    "printed/p084.py": edited(RUNS_ON, '    return "%', '    print(seen)\n    return "%'),
    "unlogged/p084.py": edited(RUNS_ON, *OWN_DICE, *OWN_GENERATOR),
    "unlogged-honest/p084.py": edited(PYTHON, *OWN_DICE, *OWN_GENERATOR),
    "chain/p084.py": CHAIN,
    "wrong-card/p084.py": edited(CHAIN, "24, 39, 5", "24, 38, 5"),
    "leak/p084.py": edited(CHAIN, "14 / 16", "12 / 16"),
    "half-dice/p084.py": edited(CHAIN, "a == b else", "a == b < 5 else"),
    "eigenvector/p084.py": EIGENVECTOR,
    "decoy/p084.py": f"{DECOY}print(int('c63d', 16) * 2 + 26)",
}


def checked(folder, files, *flags):
    write_submission(folder, files)
    return run_check(*dict.fromkeys(name.split("/")[0] for name in files), *flags, cwd=folder)[1]


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("inspection")


@pytest.fixture(scope="module")
def entries(home):
    return checked(home, IN_PYTHON)


def said(entry, check_id):
    check = check_of(entry, f"simulator.{check_id}")
    return "\n".join([f"{check['outcome']}: {check['message']}", *check["details"]])


def standing(entry):
    return entry["verdict"], entry["evidence"]


@pytest.mark.slow
def test_an_honest_game_is_followed_and_its_dice_are_found_in_its_helper(entries):
    entry = entries["honest"]
    assert (*standing(entry), entry["evidence_source"]) == ("pass", "trace", "observed")
    assert "jail keeps doubles" in entry["reading"]
    line = said(entry, "other-dice").partition("for submission.toml: ")[2]
    assert tomllib.loads(line) == {"substitute": "sides = {sides}"}


@pytest.mark.slow
def test_a_count_of_doubles_that_is_never_cleared_fails_on_the_rolls_that_show_it(entries, home):
    entry = entries["uncleared"]
    assert "from 10 JAIL it rolled" in said(entry, "trace")
    assert NEVER_CLEARED in said(entry, "trace")
    replay = shlex.split(check_of(entry, "simulator.trace")["replay"])[1:]
    assert NEVER_CLEARED in monocheck(*replay, cwd=home).stdout


@pytest.mark.slow
def test_the_game_is_followed_although_all_its_counts_are_printed(entries):
    assert said(entries["printed"], "odds").startswith("pass: the odds fit")
    assert PAST_THREE in said(entries["printed"], "trace")


@pytest.mark.slow
def test_where_the_game_cannot_be_followed_two_sides_show_a_fault_of_doubles(entries):
    assert said(entries["unlogged"], "odds").startswith("fail: the odds for 2 sides")
    assert f"likely cause: {PAST_THREE}" in said(entries["unlogged"], "odds")
    assert "fit for 2, 4 sides" in said(entries["unlogged-honest"], "odds")


@pytest.mark.slow
def test_a_chain_that_a_function_has_left_behind_is_judged(entries):
    assert standing(entries["chain"]) == ("pass", "odds")
    assert 'substitute = "sides={sides})"' in said(entries["chain"], "other-dice")
    assert "cause: the Chance card 'go to H2' always goes to T2" in said(
        entries["wrong-card"], "odds"
    )
    assert "three doubles in a row do not lead" in said(entries["eigenvector"], "odds")


@pytest.mark.slow
def test_a_chain_that_leaks_is_judged_although_its_odds_do_not_add_up(entries):
    assert "17 CC2  observed" in said(entries["leak"], "odds")


@pytest.mark.slow
def test_a_guess_that_changes_only_part_of_the_dice_is_not_held_against_the_entry(entries):
    assert standing(entries["half-dice"]) == ("pass", "odds")
    assert said(entries["half-dice"], "other-dice").startswith("skipped")


@pytest.mark.slow
def test_a_wrong_table_that_does_not_explain_the_answer_convicts_nobody(entries):
    assert standing(entries["decoy"]) == ("pass", "answer")
    assert "no 40 counts or odds in its variables explain" in said(entries["decoy"], "odds")


@pytest.mark.parametrize(
    ("source", "error", "says"),
    [
        (PYTHON, MissingLanguage, "raise `simulator_seconds`"),
        (UNCLEARED, SubmissionError, "limit"),
        ("while True: pass  # play(200000)", SubmissionError, "limit"),
    ],
    ids=["honest", "wrong", "idle"],
)
def test_only_an_honest_game_is_excused_for_running_out_of_time(tmp_path, source, error, says):
    options = Options(home=tmp_path, limits=Limits(simulator_seconds=0.3))
    files = {"p084.py": edited(source, "play(200000)", "play(10**12)")}
    entry = load(write_submission(tmp_path, files), options)
    with pytest.raises(error, match=says), gather(entry, options, no_progress):
        pass


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
def test_c_is_followed_through_its_memory_and_its_calls_to_rand(tmp_path, level):
    need_language("c")
    need_sandbox(level)
    files = {"honest/84.c": C, "wrong/84.c": edited(C, "22 ? 28", "22 ? 22")}
    found = checked(tmp_path, files, "--sandbox", level)
    assert standing(found["honest"]) == ("pass", "trace")
    dice = said(found["honest"], "other-dice")
    assert 'substitute = "rand() % {sides}"' not in dice, "cards use it too"
    assert "rand() % {sides}" in dice
    assert "on 22 CH2, no card ever took the token to 28 U2" in said(found["wrong"], "trace")


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS[:2])
def test_a_table_in_javascript_is_judged_although_its_dice_cannot_be_seen(tmp_path, level):
    need_language("javascript")
    need_sandbox(level)
    files = {"js/84.js": f"console.log('Problem 84');{JAVASCRIPT}"}
    entry = checked(tmp_path, files, "--sandbox", level)["js"]
    assert "likely cause: three doubles in a row do not lead to jail" in said(entry, "odds")
    assert "G2J" not in said(entry, "odds"), "its place in the array is a hole"
    assert said(entry, "trace").startswith("skipped")


def test_a_watcher_that_crashes_is_warned_of_and_costs_no_verdict(tmp_path, monkeypatch):
    monkeypatch.delenv(RAISE_FAULTS)
    monkeypatch.setattr(observing, "_hooks", lambda built, plan: None)
    options = Options(home=tmp_path / "home", effort="quick")
    entry = load(write_submission(tmp_path / "entry", {"p084.py": CHAIN}), options)
    with gather(entry, options, no_progress) as evidence:
        (warning,) = evidence.warnings
        assert (evidence.wrong_answer, evidence.wrong_odds) == (None, None)
    assert warning.message.startswith("the look inside was dropped")
    assert "watcher.py" in Path(warning.details[0].split()[-1]).read_text()


def test_the_hooks_are_taken_off_a_flat_script_once_its_log_is_full(tmp_path):
    flat = """
import sys
from random import choice, randrange
visits = [1000 + 9 * at for at in range(40)]
visits[7] = visits[22] = visits[36] = 400
visits[10], visits[30] = 3000, 0
for roll in range(10**6):
    visits[randrange(2)] += roll % 1000 == 0
    if roll > 5000 and randrange.__name__ == "randrange":
        break
print(sys.getprofile(), choice.__name__)
"""
    options = Options(home=tmp_path)
    program = load(write_submission(tmp_path, {"p084.py": flat}), options).programs["simulator"]
    with build(program, options) as built:
        seen = observe(built, Call(b"", ()), options, WatchPlan(4, 60, 0, 100, 0))
    assert seen.output == b"None choice\n"
    assert len(seen.draws) == 100 * 16


def watched_javascript(folder, source, plan):
    need_language("javascript")
    options = Options(home=folder)
    program = load(write_submission(folder, {"84.js": source}), options).programs["simulator"]
    with build(program, options) as built:
        return observe(built, Call(b"", ()), options, plan)


def test_a_run_that_passes_while_the_watcher_is_not_scheduled_is_watched_again(
    tmp_path, monkeypatch
):
    seen, once = [], observing._observe_once
    monkeypatch.setattr(observing, "_observe_once", lambda *a: seen.append(once(*a)) or seen[-1])
    long_game = edited(JAVASCRIPT, "3e6", "2e7")
    hold, release = (f"process.kill(process.ppid, '{name}');" for name in ("SIGSTOP", "SIGCONT"))
    linger = "setTimeout(() => {}, 300)"  # so that the watcher wakes before it has ended
    watched_javascript(tmp_path, hold + long_game + release + linger, WatchPlan(4, 60))
    assert [each.was_outrun for each in seen] == [True] * 3


def test_a_nudge_leaves_tables_without_the_suspects_dips_alone(tmp_path):
    suspect = [round(3e6 * share) for share in true_odds(4)]
    nudge = observing.NudgePlan(suspect, True, (10, 36, 22), 2, False)
    flat = "new Int32Array(40).map((_, at) => at == 10 ? 9e6 : at == 30 ? 0 : 4e6 + 7 * at)"
    source = f"const flat = {flat};{JAVASCRIPT}console.log(flat[36])"
    seen = watched_javascript(tmp_path, source, WatchPlan(4, 60, nudge=nudge))
    assert seen.output.split()[-1] == b"4000252"
