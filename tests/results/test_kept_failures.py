"""A failure stays with unchanged programs, unless it may have been the machine's."""

import re
import shlex
import shutil

import pytest
from msgspec.structs import replace

from monocheck.codec.explain import flakiness
from monocheck.codec.explain.flakiness import FailureRate, is_the_programs_fault
from monocheck.codec.under_test import open_codec
from monocheck.config.options import Limits, Options
from monocheck.errors import UsageError
from monocheck.results.evidence import Replay
from monocheck.results.findings import Findings, save_replayed
from monocheck.results.kept_failures import ROUND_TRIP, KeptFailures
from monocheck.results.model import CheckResult
from monocheck.round_trips.round_trip import RoundTrip
from monocheck.sandbox import Run
from monocheck.search.loop import Search
from monocheck.spec.compression import Player, State, format_state
from support import (
    ECHO,
    check_of,
    echo_codec,
    few_cases,
    load,
    monocheck,
    run_check,
    write_submission,
)

PLAIN = format_state(State())
# Wrong in one run of 15, whatever the input. 200 cases miss that once in a million runs.
AT_RANDOM = "import os\nprint(input() + '9' * (os.urandom(1)[0] < 17))"
# As the judge's stored files hold it. This never changes: each release must open it.
FORMAT_1 = """{"format": 1, "terms": "%s", "runs": 90, "check": {"id": "codec.round-trip",
  "outcome": "fail", "message": "lost", "witness": "%s", "details": [], "replay": null}}"""


@pytest.fixture
def options(tmp_path):
    return Options(home=str(tmp_path / "home"))


def store(path, options, **changes):
    options = replace(options, **changes)
    return KeptFailures(load(path, options), options)


@pytest.mark.slow
def test_a_random_failure_gives_its_rate_and_stands_without_being_seen_again(tmp_path):
    echo_codec(tmp_path / "dicey", decoder_py=AT_RANDOM)
    (tmp_path / "monocheck.toml").write_text("[languages.python]\ncases = 3200")
    first = check_of(run_check("dicey", cwd=tmp_path)[1]["dicey"], ROUND_TRIP)
    assert re.search(r"at random: about 1 run in \d", first["message"])
    assert int(shlex.split(first["replay"])[-1]) > 1
    (tmp_path / "dicey").rename(tmp_path / "renamed")
    done, entries = run_check("renamed", cwd=tmp_path, seed=2)
    again = check_of(entries["renamed"], ROUND_TRIP)
    assert (done.returncode, again["message"], entries["renamed"]["cases"]) == (
        1,
        first["message"],
        0,
    )
    assert again["replay"] == first["replay"].replace("dicey", "renamed")
    assert monocheck("replay", "renamed", PLAIN, "--runs", 1000, cwd=tmp_path).returncode == 1


def test_what_failed_at_random_is_repeated_on_an_edited_entry(tmp_path, options, monkeypatch):
    monkeypatch.setattr(flakiness, "_COUNTING_SECONDS", 600)
    monkeypatch.setattr(flakiness, "_FAILURES_DUE", 40)
    monkeypatch.setattr(Search, "fuzz", lambda *_: pytest.fail("it was left to the search"))
    # Wrong on one input alone, so that no other case can show it.
    decoder = f"import os\nt = input()\nprint(t + '9' * (t == {PLAIN!r} and os.urandom(1)[0] < 64))"
    submission = load(echo_codec(tmp_path / "edited", decoder_py=decoder), options)
    Findings(options.home, submission.entry).save(flakiness.RANDOM, State())
    with open_codec(submission, options) as codec:
        assert codec.evidence.failure.witness == PLAIN


@pytest.mark.slow
def test_a_failure_overrules_a_lucky_pass_until_the_judge_forgets_it(tmp_path):
    few_cases(tmp_path)
    (flag := tmp_path / "flag").touch()
    decoder = f"import os\nprint(input() + '9' * os.path.exists({str(flag)!r}))"
    echo_codec(tmp_path / "moody", decoder_py=decoder)
    unsealed = "--sandbox=limits"  # so that it sees the flag
    assert monocheck("replay", "moody", PLAIN, "--save", unsealed, cwd=tmp_path).returncode == 1
    flag.unlink()
    done, entries = run_check("moody", unsealed, cwd=tmp_path)
    assert (done.returncode, entries["moody"]["score"]) == (1, None)
    assert "is kept until: monocheck check moody --forget" in done.stdout
    done, entries = run_check("moody", unsealed, "--forget", cwd=tmp_path)
    assert (done.returncode, entries["moody"]["sources"]["findings"]) == (0, 1)


def test_a_broken_limit_does_not_stand(tmp_path):
    few_cases(tmp_path)
    echo_codec(tmp_path / "wordy", decoder_py="print(input() + ' ' * 2000)")
    done = monocheck("replay", "wordy", PLAIN, "--save", "--limit=output_kib=1", cwd=tmp_path)
    assert (done.returncode, "saved" in done.stderr) == (1, True)
    assert [file.suffix for file in (tmp_path / ".monocheck").rglob("*.*")] == [".txt"]


@pytest.mark.parametrize(
    ("decoded", "rate", "stands"),
    [
        (Run(b"wrong"), None, True),
        (Run(b"", breach="wall"), FailureRate(5, 50), False),
        (Run(b"", b"bc: command not found"), None, False),
        (Run(b"", b"IndexError", 1), FailureRate(1, 5000), False),
        (Run(b"", b"IndexError", 1), FailureRate(5, 50), True),
        (Run(b"", status=-9), FailureRate(5, 50), False),
        (Run(b"", b"fork: Resource temporarily unavailable", 1), FailureRate(5, 50), False),
    ],
)
def test_only_what_no_machine_could_cause_is_the_programs_fault(decoded, rate, stands):
    lost = RoundTrip(PLAIN.encode(), Run(b"1"), decoded, ok=False, fresh=True)
    assert is_the_programs_fault(lost, rate) == stands


def test_what_lets_a_codecs_failure_lapse_and_what_does_not(tmp_path, options):
    entry = echo_codec(tmp_path / "mine")
    on_30 = format_state(State(players=(Player(position=30),)))
    for check_id in (ROUND_TRIP, "codec.worst-case"):
        store(entry, options, profile="literal").keep(CheckResult(check_id, "fail", "no", on_30))

    def standing(changes=None, **files):
        shutil.rmtree(entry)
        echo_codec(entry, **files)
        return sorted(store(entry, options, **({"profile": "literal"} | (changes or {}))).read())

    both = [ROUND_TRIP, "codec.worst-case"]
    assert standing(README_md="Better now", submission_toml="author = 'us'") == both
    assert standing({"limits": Limits(codec_seconds=9), "seed": 5}) == both
    assert standing(submission_toml="claimed_bits = 9000") == [ROUND_TRIP]
    assert standing({"profile": "standard"}) == []
    assert standing({"sandbox": "limits"}) == []
    assert standing(submission_toml="input = 'argument'") == []
    assert standing(decoder_py=ECHO + "# mended") == []


def test_a_collision_is_saved_and_stands_with_both_of_its_states(tmp_path, options):
    path, other = write_submission(tmp_path / "lone", {"encoder.py": ECHO}), State(turn=1)
    entry, sent = load(path, options).entry, Replay(State(), twin=other)
    check = save_replayed(CheckResult(ROUND_TRIP, "fail", "no"), sent, entry, options.home)
    store(path, options).keep(check)
    assert set(Findings(options.home, entry).states()) == {State(), other}
    assert (
        store(path, options).read()[ROUND_TRIP].replay.endswith(f"--twin '{format_state(other)}'")
    )


def test_a_simulators_failure_lapses_with_new_limits(tmp_path, options):
    entry = write_submission(tmp_path / "odds", {"simulator.py": "print(102400)"})
    store(entry, options).keep(CheckResult("simulator.answer", "fail", "wrong", "4"))
    assert store(entry, options).read()["simulator.answer"].replay.endswith("odds 4")
    assert not store(entry, options, limits=Limits(simulator_seconds=600)).read()


def test_a_record_of_format_1_opens_and_a_damaged_or_later_one_is_named(tmp_path, options):
    kept = store(echo_codec(tmp_path / "mine"), options)
    kept.keep(CheckResult(ROUND_TRIP, "fail", "other words", PLAIN))
    (file,) = kept.files()
    file.write_text(text := FORMAT_1 % (file.name.split("-")[1], PLAIN))
    assert kept.read()[ROUND_TRIP].replay.endswith(f"'{PLAIN}' --runs 90")
    for spoilt, said in ((text[:30], "truncated"), (text.replace(": 1,", ": 2,"), "format is 2")):
        file.write_text(spoilt)
        with pytest.raises(UsageError, match=f"{file.name}: .*{said}"):
            kept.read()
    assert (kept.forget(), kept.read()) == (1, {})
