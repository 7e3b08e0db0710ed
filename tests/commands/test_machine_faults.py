"""What the machine does wrong is one line and exit status 2, and never an entry's failure."""

import json
import os
import subprocess
import sys

import pytest

from monocheck.results.model import EntryResult, Results, write_results
from support import check_of, echo_codec, few_cases, need_language, need_sandbox, run_check

MONOCHECK = (sys.executable, "-m", "monocheck")
AS_ON_WINDOWS = """
import signal, sys
import click, pytest  # which have Windows's own modules to import
sys.platform, sys.modules["fcntl"] = "win32", None
del signal.SIGHUP
"""


def run(folder, *command, **settings):
    settings = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | settings
    return subprocess.run(command, cwd=folder, text=True, **settings)


def run_after(folder, code, *arguments):
    program = f"{code}\nfrom monocheck.cli import main\nmain()"
    return run(folder, sys.executable, "-c", program, *arguments)


def assert_one_line(done, said):
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1), done.stderr
    assert said in done.stderr


@pytest.fixture(params=["No space left", "Broken pipe"])
def broken_stream(request):
    if request.param == "Broken pipe":
        reading, target = os.pipe()
        os.close(reading)
    elif not os.path.exists(target := "/dev/full"):
        pytest.skip("needs /dev/full")
    with open(target, "w") as stream:
        yield stream, request.param


@pytest.mark.parametrize("arguments", [["--version"], ["generate"], ["report", "results.json"]])
def test_a_stdout_that_takes_nothing(tmp_path, broken_stream, arguments):
    stream, said = broken_stream
    passed = EntryResult(path="a", name="a", verdict="pass")
    write_results(Results(seed=1, submissions=(passed,)), tmp_path / "results.json")
    assert_one_line(run(tmp_path, *MONOCHECK, *arguments, stdout=stream), said)


def test_a_stderr_that_takes_nothing_leaves_the_status_as_it_is(tmp_path, broken_stream):
    assert run(tmp_path, *MONOCHECK, "show", "nowhere", stderr=broken_stream[0]).returncode == 2


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere file names are always UTF-8")
def test_a_name_that_the_locale_cannot_spell(tmp_path):
    answer = {"answer_id": 1, "owner": {"display_name": "Zoë"}, "body": "x"}
    (tmp_path / "reply.json").write_text(json.dumps({"items": [answer]}))
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    assert_one_line(run(tmp_path, *MONOCHECK, "unpack", "reply.json", env=ascii_only), "UTF-8")


def test_a_fault_of_monochecks_own(tmp_path):
    done = run_after(tmp_path, "import sys; sys.modules['monocheck.commands'] = None", "bound")
    assert_one_line(done, "a fault in monocheck: ModuleNotFoundError")
    assert "in get_command" in (tmp_path / done.stderr.split()[-1]).read_text()


def test_windows_is_told_what_monocheck_needs(tmp_path):
    assert_one_line(run_after(tmp_path, AS_ON_WINDOWS, "check"), "needs Linux or WSL")


def test_on_windows_the_plugin_stops_only_a_run_that_asks_for_it(tmp_path):
    (tmp_path / "test_own.py").write_text("def test_it(): pass")
    only_ours = ["--disable-plugin-autoload", "-pmonocheck", "--capture=no", "--color=no"]
    command = [sys.executable, "-c", f"{AS_ON_WINDOWS}\nsys.exit(pytest.main())", *only_ours]
    assert " 1 passed" in run(tmp_path, *command).stdout
    done = run(tmp_path, *command, "--monocheck=.")
    assert (done.returncode, "needs Linux or WSL" in done.stderr) == (4, True), done.stderr


@pytest.fixture
def check_with_room(tmp_path):
    """Checks `entry` with a temp folder of so many MiB."""
    need_sandbox("bubblewrap")
    few_cases(tmp_path)
    (small := tmp_path / "small").mkdir()

    def check(mib, *flags):
        mount = ["bwrap", "--dev-bind", "/", "/", "--size", str(mib * 2**20), "--tmpfs", small]
        if run(tmp_path, *mount, "true").returncode:
            pytest.skip("needs bubblewrap 0.7")
        command = [*MONOCHECK, "check", "entry", "--effort=quick", "--jobs=1", *flags]
        return run(tmp_path, *mount, "--setenv", "TMPDIR", small, *command)

    return check


def test_a_nearly_full_temp_folder_is_refused_before_the_run(tmp_path, check_with_room):
    echo_codec(tmp_path / "entry")
    assert_one_line(check_with_room(1), "set TMPDIR")


def test_a_disk_that_fills_during_a_run_fails_nobody(tmp_path, check_with_room):
    # Unsealed, the encoder can stand in for another program that fills the disk.
    fill = f"head -c 90000000 /dev/zero >'{tmp_path}/small/filler'"
    echo_codec(tmp_path / "entry", encoder_sh=f"{fill}; cat >copy; cat copy")
    done = check_with_room(80, "--sandbox=limits")
    assert (done.returncode, "set TMPDIR" in done.stdout) == (2, True), done.stdout + done.stderr
    assert not (tmp_path / ".monocheck").exists()


def test_a_build_that_ran_out_of_room_and_tidied_up_fails_nobody(tmp_path, check_with_room):
    build = 'sh -c "head -c 90000000 /dev/zero >big || { rm big; false; }"'
    few_cases(tmp_path, f"[languages.big]\nextensions = ['.big']\nrun = 'cat'\nbuild = '{build}'")
    echo_codec(tmp_path / "entry", encoder_big="")
    done = check_with_room(80, "--sandbox=limits")
    assert (done.returncode, "set TMPDIR" in done.stdout) == (2, True), done.stdout + done.stderr


def test_an_entry_that_only_says_that_the_disk_is_full_fails(tmp_path):
    need_language("c")
    echo_codec(tmp_path / "all" / "builds", encoder_c="#error No space left on device")
    echo_codec(tmp_path / "all" / "runs", encoder_py="raise OSError(28, 'No space left on device')")
    entries = run_check("all", cwd=tmp_path)[1]
    assert [check_of(e, "submission.runs")["outcome"] for e in entries.values()] == ["fail"] * 2
