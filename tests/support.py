"""What many tests share: running the real command, and writing small submissions."""

import atexit
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from zygote import Zygote

from monocheck.config.languages import LANGUAGES
from monocheck.entries.discovery import find_entry
from monocheck.entries.load import load_submission
from monocheck.sandbox.levels import obstacle, strongest_level
from monocheck.sandbox.toolchain import find_tool, tool_names

ROOT = Path(__file__).parent.parent
IMPLEMENTATIONS = ROOT / "implementations"

ECHO = "import sys\nsys.stdout.write(sys.stdin.read())\n"
FEW_CASES = "".join(f"[languages.{json.dumps(name)}]\ncases = 320\n" for name in LANGUAGES)
_RUN_ENTRIES = ("check", "hunt", "prove", "replay", "bench", "post")

# The commands keep reusable results there, and the user's own is no place for a test's.
CACHE = os.environ["XDG_CACHE_HOME"] = tempfile.mkdtemp(prefix="monocheck-test-cache-")
atexit.register(shutil.rmtree, CACHE, ignore_errors=True)
_ZYGOTE = Zygote()


def monocheck(*args, cwd, stdin=None, env=None):
    """Run the command in `cwd`, where it keeps its findings. With `env`, it starts from nothing."""
    if args and args[0] in _RUN_ENTRIES and strongest_level() == "limits":
        args = args[0], "--sandbox=limits", *args[1:]
    if env is None and _ZYGOTE.is_like_a_fresh_start:
        return _ZYGOTE.run([*map(str, args)], cwd, stdin)
    return subprocess.run(
        [sys.executable, "-m", "monocheck", *map(str, args)],
        cwd=cwd,
        input=stdin,
        env=env,
        capture_output=True,
        text=True,
    )


def run_check(*args, cwd, effort="quick", seed=1, jobs=1, env=None):
    """The finished process, and the entries of its results by name."""
    file = Path(cwd) / "results.json"
    flags = ["--effort", effort, "--seed", seed, "--jobs", jobs, "--json", file]
    done = monocheck("check", *args, *flags, cwd=cwd, env=env)
    assert "Traceback (most recent call last)" not in done.stderr, done.stderr
    assert file.exists(), done.stdout + done.stderr
    return done, {entry["name"]: entry for entry in json.loads(file.read_text())["submissions"]}


def check_of(entry, check_id):
    return next(check for check in entry["checks"] if check["id"] == check_id)


def write_submission(folder, files):
    """`files` maps names to text or bytes."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def echo_codec(folder, **files):
    """A correct codec. `files` add to it or replace a part; `encoder_py` means encoder.py."""
    named = {name.replace("_", "."): content for name, content in files.items()}
    roles = {name.partition(".")[0] for name in named}
    stock = {f"{role}.py": ECHO for role in ("encoder", "decoder") if role not in roles}
    return write_submission(folder, stock | named)


def cat_codec(folder, **files):
    """As `echo_codec`, but in shell, which starts much sooner: for tests of whole runs."""
    return echo_codec(folder, **{"encoder_sh": "cat", "decoder_sh": "cat"} | files)


def few_cases(folder, more=""):
    """Settings for tests that are not about the search."""
    consent = "sandbox = 'limits'\n" if strongest_level() == "limits" else ""
    (folder / "monocheck.toml").write_text(f"{consent}{more}\n{FEW_CASES}")


def need_language(name):
    row = LANGUAGES[name]
    if not all(find_tool(tool, row) for tool in tool_names(row)):
        pytest.skip(f"needs {row.install}")


def need_sandbox(level):
    if reason := obstacle(level):
        # CI must not pass by skipping the sandbox tests.
        refuse = pytest.fail if os.environ.get("MONOCHECK_TEST_EVERY_SANDBOX") else pytest.skip
        refuse(f"needs {level}: {reason}")


def load(path, options):
    return load_submission(find_entry(path, options.languages), options)
