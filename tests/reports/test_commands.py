"""Every command in a report works for a competitor who has nothing but the entry."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree.ElementTree import fromstring

import pytest
from report_samples import REPLAY, failing, results, simulator

from monocheck.config.languages import LANGUAGES
from monocheck.config.options import Limits, Options
from monocheck.config.settings import read_settings
from monocheck.reports.content.commands import judges_settings, portable
from monocheck.reports.html.page import html_page
from monocheck.reports.junit import junit_xml
from monocheck.reports.markdown import markdown_summary
from monocheck.results.model import CheckResult, read_results, results_of
from monocheck.spec.compression import EXAMPLE_TEXT
from support import cat_codec, echo_codec, few_cases, run_check, write_submission

CSS = "css selector"
# It fails only under the judge's profile, which allows square 30, and the judge's limit.
NOISY_ON_30 = "text = input()\nprint(text + ' ' * 5000 * (';30;-1;' in text))"
SED = "[languages.sed]\nextensions = ['.sed']\nrun = 'sed -f {source}'\ncases = 320"
SAVED = "monocheck replay implementations/packed .monocheck/findings/packed-1/round-trip-2.txt"


def replays(text):
    return re.findall(r"replay: (.*)", text)


def junit_replays(run):
    return replays("\n".join(fromstring(junit_xml(run).encode()).itertext()))


def shell(command, folder):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    return subprocess.run(
        command,
        shell=True,
        cwd=folder,
        env=os.environ | {"PATH": path},
        capture_output=True,
        text=True,
    )


@pytest.mark.slow
def test_every_command_gives_the_judges_verdict_in_a_folder_with_only_the_entry(visit, tmp_path):
    entries = tmp_path / "judge" / "entries"
    cat_codec(entries / "echo")
    echo_codec(entries / "it's noisy", encoder_py=NOISY_ON_30)
    write_submission(
        entries / "scripted", {"sim.sh": "echo 102400", "submission.toml": "trace=true"}
    )
    echo_codec(entries / "own language", encoder_sed="s/^1;/2;/", decoder_sh="cat")
    few_cases(entries.parent, f"profile = 'literal'\n[limits]\noutput_kib = 4\n{SED}")
    run_check(entries, cwd=entries.parent)
    run = read_results(entries.parent / "results.json")
    entries = entries.parent.rename(tmp_path / "out of reach") / "entries"

    page, replayed = visit(run), set()
    for entry in run.submissions:
        page.find_element("link text", entry.name).click()
        shown = page.find_elements(CSS, ".entry:target .command code")
        (settings,) = page.find_elements(CSS, ".entry:target .settings code")
        failures = [f"{c.id}: " for c in entry.checks if c.outcome == "fail"]
        assert bool(failures) == (entry.name != "echo")
        assert {command.text.split()[1] for command in shown} == {"replay", "check"}
        for number, command in enumerate(each.text for each in shown):
            folder = tmp_path / f"{entry.name} {number}"
            copy = shutil.copytree(entries / entry.name, folder / entry.name)
            is_check = command.startswith("monocheck check")
            if is_check or entry.language == "sed":
                (folder / "monocheck.toml").write_text(settings.text)
            folder = copy if is_check else folder
            done = shell(command, folder)
            assert done.returncode == bool(failures), (command, done.stdout, done.stderr)
            assert not failures or any(each in done.stdout for each in failures), done.stdout
            replayed.add(command)
    assert len(elsewhere := replays(markdown_summary(run))) >= 2
    assert set(elsewhere) == set(junit_replays(run)) <= replayed


def test_the_judges_settings_are_read_back_as_they_were_given(tmp_path, monkeypatch):
    given = r"""
        limits.codec_seconds = 0.5
        languages.go.run = 'go run {source}'
        languages.csharp = { run = 'sh -c "mono *.exe"', build = "%s" }
        languages."c++".cases = 7
        languages."é 😀" = { run = "x\t\u202e {source}", extensions = ["x"], code_page = "cp437" }
    """
    monkeypatch.chdir(tmp_path)
    (file := tmp_path / "monocheck.toml").write_text(given % LANGUAGES["csharp"].build)
    judges = read_settings().options(seed=1)
    run = results_of([stored()], judges, {})
    file.write_text(text := judges_settings(run))
    assert read_settings().options(seed=1) == judges
    assert text in markdown_summary(run)
    assert all(line.isprintable() for line in text.split("\n"))
    assert judges_settings(results_of([], Options(), {})) is None


def stored(replay=SAVED, witness=EXAMPLE_TEXT, **fields):
    check = CheckResult("codec.round-trip", "fail", "lost", witness, replay=replay)
    return failing(checks=(check,), **fields)


def test_older_results_give_the_input_in_place_of_the_judges_file_in_every_format():
    run = results(stored())
    assert replays(markdown_summary(run)) == junit_replays(run) == [REPLAY]
    assert ".monocheck" not in html_page(run)


@pytest.mark.parametrize(
    ("run", "flags"),
    [
        (results(stored(profile="literal")), "--profile literal"),
        (results(stored(f"{SAVED} --profile standard")), "--profile standard"),
        (results(stored(), limits=Limits(codec_seconds=0.5)), "--limit codec_seconds=0.5"),
        (results(stored(f"{REPLAY} --no-inspect"), limits=Limits(processes=2)), "--no-inspect"),
    ],
    ids=["judge's profile", "forced profile", "judge's limit", "newer command is left alone"],
)
def test_an_older_command_gains_the_flags_for_settings(run, flags):
    assert portable(run).submissions[0].checks[0].replay == f"{REPLAY} {flags}"


def test_older_scripts_travel_in_one_line():
    old = "monocheck replay s 'my home/findings/s-1/trace-2.txt'"
    check = CheckResult("simulator.trace", "fail", "", "1 2\n3 4", replay=old)
    (command,) = junit_replays(results(simulator("s", verdict="fail", checks=(check,))))
    assert shlex.split(command)[2:] == ["implementations/s", "1 2, 3 4"]
