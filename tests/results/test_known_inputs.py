"""Inputs that are known to matter reach the entry: from a listing, a sender or another codec."""

import pytest

from monocheck.config.options import Options
from monocheck.config.settings import read_settings
from monocheck.conformance.known_failures import idle_listings, listed_witness
from monocheck.entries.discovery import Entry
from monocheck.errors import UsageError
from monocheck.results.findings import Findings, breaking_inputs
from monocheck.simulator.cases import known_cases
from monocheck.spec.compression import format_state
from monocheck.strategies import uniform_states
from monocheck.strategies.dice import Script
from support import check_of, echo_codec, few_cases, monocheck, run_check

NEEDLE = format_state(next(uniform_states(seed=99)))
# No source can find this fault: it needs one whole state.
LOSES_THE_NEEDLE = f"text = input()\nprint(text[:-9] if text == {NEEDLE[::-1]!r}[::-1] else text)"


@pytest.mark.slow
def test_what_one_codec_lost_fails_another_in_the_same_run(tmp_path):
    listing = f"known_failures = [{{ entry = 'listed', witness = '{NEEDLE}' }}, 'gone']"
    few_cases(tmp_path, listing)
    echo_codec(tmp_path / "all" / "alike", decoder_py=LOSES_THE_NEEDLE + "#")
    echo_codec(tmp_path / "all" / "listed", decoder_py=LOSES_THE_NEEDLE)
    done, entries = run_check("all", cwd=tmp_path)
    sources = {name: check_of(e, "codec.round-trip")["details"][-1] for name, e in entries.items()}
    assert sources["listed"].endswith("from: known failure")
    assert sources["alike"].endswith("from: other codecs")
    assert (done.returncode, entries["alike"]["score"]) == (1, None)
    assert len(entries["alike"]["checks"]) == len(entries["listed"]["checks"])
    assert "known_failures[1]: 'gone' is no entry's name or path" in done.stderr


@pytest.mark.slow
def test_a_saved_counterexample_undoes_a_reused_pass_of_every_codec(tmp_path):
    few_cases(tmp_path)
    echo_codec(tmp_path / "sent", decoder_py=LOSES_THE_NEEDLE)
    echo_codec(tmp_path / "alike", decoder_py=LOSES_THE_NEEDLE + "#")
    assert run_check("alike", cwd=tmp_path)[0].returncode == 0
    assert monocheck("replay", "sent", NEEDLE, "--save", cwd=tmp_path).returncode == 1
    assert run_check("alike", "--no-share", cwd=tmp_path)[0].returncode == 0
    assert (
        check_of(run_check("alike", cwd=tmp_path)[1]["alike"], "codec.round-trip")["witness"]
        == NEEDLE
    )


def test_lost_states_are_shared_before_worst_cases_and_a_damaged_one_stops_no_other_entry(tmp_path):
    findings = Findings(home := str(tmp_path / "home"), Entry(tmp_path / "mine", "codec"))
    findings.save("worst-case", largest := next(uniform_states(seed=1)))
    findings.save("runs", next(uniform_states(seed=2)))
    findings.save_text("round-trip", "8;")
    findings.save_text("round-trip", NEEDLE)
    assert breaking_inputs(home) == (NEEDLE, format_state(largest))


def test_a_simulator_meets_its_saved_and_its_listed_cases(tmp_path):
    options, script = Options(home=str(tmp_path), listed_witness="7"), Script(((1, 2),))
    findings = Findings(options.home, entry := Entry(tmp_path / "odds", "simulator"))
    findings.save_text("other-dice", "13")
    findings.save_text("trace", str(script))
    assert known_cases(entry, options) == ([13, 7], [script])


@pytest.fixture
def settings_with(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda text: (tmp_path / "monocheck.toml").write_text(text) and read_settings()


def test_a_listing_of_an_entry_that_this_run_leaves_out_gets_no_warning(tmp_path, settings_with):
    echo_codec(tmp_path / "implementations" / "old")
    echo_codec(tmp_path / "elsewhere" / "older")
    settings = settings_with("known_failures = ['old', 'elsewhere/older', {Entry = 'odl'}]")
    assert ["'odl'" in warning for warning in idle_listings(settings, [])] == [True]


@pytest.mark.parametrize(
    ("listing", "kind", "said"),
    [
        ("witness = '1;0;'", "codec", r"known_failures\[0\].witness: field 3"),
        ("witness = 99", "simulator", r"known_failures\[0\].witness: the dice's sides"),
        ("witnes = '4'", "simulator", r"known_failures\[0\]: .*did you mean 'witness'"),
    ],
)
def test_a_bad_listing_is_named(tmp_path, settings_with, listing, kind, said):
    text = f"known_failures = [{{ entry = 'old', {listing} }}]"
    with pytest.raises(UsageError, match=f"monocheck.toml: {said}"):
        listed_witness(settings_with(text), Entry(tmp_path / "old", kind))
