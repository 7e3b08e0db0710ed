"""A failure's command works for a competitor who has nothing but the entry."""

import shlex
import shutil
from pathlib import Path

import pytest

from monocheck.config.languages import LANGUAGES
from monocheck.entries.discovery import Entry
from monocheck.entries.elsewhere import own_copy
from monocheck.errors import UsageError
from monocheck.results.findings import replay_command
from monocheck.simulator.cases import parse_case
from monocheck.spec.compression import EXAMPLE_TEXT
from monocheck.strategies.dice import Script
from support import check_of, echo_codec, few_cases, monocheck, run_check

# Only the literal profile has a player on square 30, and only the judge's limit is this low.
NOISY_ON_30 = "text = input()\nprint(text + ' ' * 5000 * (';30;-1;' in text))"


def test_the_command_carries_the_input_and_the_judges_profile_and_limits(tmp_path):
    entry = echo_codec(tmp_path / "judge" / "entries" / "noisy", encoder_py=NOISY_ON_30)
    few_cases(tmp_path / "judge", "profile = 'literal'\n[limits]\noutput_kib = 2")
    done, results = run_check("entries", cwd=tmp_path / "judge")
    command = check_of(results["noisy"], "codec.round-trip")["replay"]
    assert command in done.stdout
    shutil.copytree(entry, tmp_path / "home" / "noisy")
    done = monocheck(*shlex.split(command)[1:], cwd=tmp_path / "home")
    assert (done.returncode, "output limit of 2 KiB" in done.stdout) == (1, True), done.stderr
    assert "there is no entries/noisy here, so noisy is run" in done.stderr
    assert not (tmp_path / "home" / ".monocheck").exists()


def test_several_scripts_travel_in_one_line():
    scripts = [Script(((1, 2), (3, 3))), Script(((6, 5),))]
    command = replay_command(Entry(Path("odds"), "simulator"), "\n".join(map(str, scripts)))
    assert command.isprintable()
    assert parse_case(shlex.split(command)[3], "STATE") == scripts
    with pytest.raises(UsageError, match="sides must be 2 to 40"):
        parse_case("41", "STATE")


@pytest.mark.parametrize(
    ("kept_at", "found"),
    [("entries/mine",) * 2, ("mine",) * 2, ("implementations/mine",) * 2, (".", "."), ("x", None)],
)
def test_the_entry_is_found_where_its_author_keeps_it(tmp_path, monkeypatch, kept_at, found):
    echo_codec(tmp_path / kept_at)
    monkeypatch.chdir(tmp_path)
    copy = own_copy(f"{tmp_path}/judge/entries/mine", ["implementations"], LANGUAGES)
    assert copy == (found and Path(found))


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["later.txt"], "later.txt: format is 2, but this monocheck reads 1"),
        ([EXAMPLE_TEXT, "--limit", "codec_second=2"], "did you mean 'codec_seconds'?"),
    ],
)
def test_a_later_format_or_an_unknown_limit_is_refused(tmp_path, arguments, said):
    echo_codec(tmp_path / "echo")
    (tmp_path / "later.txt").write_text(f"# monocheck finding, format 2\n{EXAMPLE_TEXT}\n")
    done = monocheck("replay", "echo", *arguments, cwd=tmp_path)
    assert (done.returncode, said in done.stderr) == (2, True), done.stderr
