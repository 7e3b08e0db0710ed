"""Strangers' code is not run unsealed, and their verdicts are not believed, by default."""

import os
import pty
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from monocheck.cli import monocheck as command_line
from monocheck.sandbox import levels
from monocheck.spec.compression import EXAMPLE_TEXT
from support import CACHE, FEW_CASES, cat_codec, few_cases, run_check

NO_SANDBOX_WORKS = """
from monocheck.sandbox import levels
levels.obstacle = lambda level: None if level == "limits" else "it is switched off"
"""
CHECK = ("monocheck", "check", "stranger", "--effort=quick", "--jobs=1")
REPLAY = ("monocheck", "replay", "stranger", EXAMPLE_TEXT)
PLUGIN = ("pytest", "--monocheck=stranger", "--monocheck-effort=quick", "-kcan_be_read")


@pytest.fixture
def trace(tmp_path):
    """A file that the entry `stranger` leaves if it is run unsealed."""
    (tmp_path / "monocheck.toml").write_text(FEW_CASES)
    cat_codec(tmp_path / "stranger", encoder_sh=f": >'{tmp_path}/trace'; cat")
    return tmp_path / "trace"


def run_with_no_sandbox(folder, *arguments, stdin=subprocess.DEVNULL, stderr=subprocess.STDOUT):
    (site := folder / "site").mkdir(exist_ok=True)
    (site / "sitecustomize.py").write_text(NO_SANDBOX_WORKS)
    return subprocess.run(
        [sys.executable, "-m", *arguments],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(site)},
        stdin=stdin,
        stdout=subprocess.PIPE,
        stderr=stderr,
        text=True,
    )


@pytest.mark.parametrize("name", ["check", "hunt", "prove", "replay", "bench", "post"])
def test_every_command_refuses_and_names_the_flag(tmp_path, trace, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "isatty", lambda _: False)
    monkeypatch.setattr(levels, "obstacle", lambda level: None if level == "limits" else "off")
    arguments = [name, "stranger", *[EXAMPLE_TEXT] * (name == "replay")]
    with pytest.raises(levels.NoSandbox, match="give --sandbox limits"):
        command_line.main(arguments, standalone_mode=False)
    assert not trace.exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "status", "flag"),
    [((*CHECK, "--tx=popen"), 2, "--sandbox"), (PLUGIN, 4, "--monocheck-sandbox")],
    ids=["worker", "plugin"],
)
def test_a_worker_and_the_plugin_refuse_until_the_flag_is_given(
    tmp_path, trace, command, status, flag
):
    done = run_with_no_sandbox(tmp_path, *command)
    assert (done.returncode, trace.exists()) == (status, False), done.stdout
    assert f"give {flag} limits" in done.stdout
    done = run_with_no_sandbox(tmp_path, *command, f"{flag}=limits")
    assert (done.returncode, trace.exists()) == (0, True), done.stdout
    assert "limits alone" in done.stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("typed", "command", "status"),
    [("y", REPLAY, 0), ("", REPLAY, 2), ("y", (*CHECK, "--require-sandbox"), 2)],
    ids=["yes", "no answer", "required"],
)
def test_a_terminal_is_asked_unless_a_sandbox_is_required(tmp_path, trace, typed, command, status):
    window, terminal = pty.openpty()
    with open(window, "wb", buffering=0) as keyboard, open(terminal):
        keyboard.write(f"{typed}\n".encode())
        done = run_with_no_sandbox(tmp_path, *command, stdin=terminal, stderr=terminal)
    assert (done.returncode, trace.exists()) == (status, status == 0)


@pytest.mark.slow
def test_reusable_results_are_the_users_own_and_each_project_has_its_own(tmp_path):
    def is_reused(project):
        return run_check("entry", cwd=tmp_path / project)[1]["entry"]["reused"]

    for project in ("one", "two"):
        few_cases(cat_codec(tmp_path / project / "entry").parent)
    assert [is_reused(project) for project in ("one", "two", "one")] == [False, False, True]
    (tmp_path / "one" / ".monocheck").mkdir(exist_ok=True)
    shutil.move(Path(CACHE, "monocheck", "reuse"), tmp_path / "one" / ".monocheck")
    assert not is_reused("one")
