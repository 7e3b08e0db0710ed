"""What many tests share: running the real command, and writing small submissions."""

import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
IMPLEMENTATIONS = ROOT / "implementations"
WRONG = ROOT / "tests" / "wrong"
HONEST = ROOT / "tests" / "honest"

ECHO = "import sys\nsys.stdout.write(sys.stdin.read())\n"


def monocheck(*args, cwd, stdin=None, env=None):
    """Run the command in `cwd`, where it keeps its findings."""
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
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder
