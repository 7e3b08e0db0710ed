"""What a program tries in order to reach out achieves nothing.

Each attempt is also run under limits alone, where it must succeed: that shows that it is real.
"""

import os
import socket
import subprocess
import sys
import time
import uuid
from pathlib import Path

import psutil
import pytest

from monocheck import spec
from monocheck.config.options import Options
from monocheck.sandbox import Call, Runner, build, view
from support import cat_codec, check_of, echo_codec, few_cases, load, need_sandbox, run_check

SEALED = ["bubblewrap", "landlock"]
at_every_level = pytest.mark.parametrize("level", [*SEALED, "limits"])


@pytest.fixture
def attempt(tmp_path, level):
    """Runs an encoder twice, warm and then fresh. Returns everything that it printed."""
    need_sandbox(level)

    def run(source):
        options = Options(sandbox=level)
        entry = echo_codec(tmp_path / "entry", encoder_py=f"import os, sys\n{source}")
        with (
            build(load(entry, options).programs["encoder"], options) as built,
            Runner(built, options, speed="reuse") as runner,
        ):
            runs = runner.run_fast([Call()] * 2) + runner.run([Call()] * 2)
        return b"".join(run.stdout for run in runs).decode()

    return run


def running(marker):
    processes = psutil.process_iter(["cmdline"])
    return [p for p in processes if marker in " ".join(p.info["cmdline"] or ())]


@at_every_level
@pytest.mark.parametrize("target", ["judge", "decoder", "neighbour", "spec"])
def test_it_reads_no_file_of_the_judge_the_decoder_a_neighbour_or_the_spec(
    tmp_path, level, attempt, target
):
    (tmp_path / "notes.txt").write_text("private")
    path = {
        "judge": tmp_path / "notes.txt",
        "decoder": tmp_path / "entry" / "decoder.py",
        "neighbour": echo_codec(tmp_path / "neighbour") / "encoder.py",
        "spec": Path(spec.__file__).resolve(),
    }[target]
    assert bool(attempt(f"print(open({str(path)!r}).read())")) == (level == "limits")


@at_every_level
def test_it_cannot_import_monocheck_or_see_the_environment(attempt, monkeypatch):
    monkeypatch.setenv("JUDGE_TOKEN", "private")
    printed = attempt("print(os.environ, flush=True)\nimport monocheck\nprint('imported')")
    assert "PATH" in printed
    assert "private" not in printed
    assert "imported" not in printed


@at_every_level
def test_it_writes_nothing_outside_its_scratch_folder(tmp_path, level, attempt):
    attempt(f"open({str(tmp_path / 'entry' / 'litter')!r}, 'w')")
    assert (tmp_path / "entry" / "litter").exists() == (level == "limits")


@at_every_level
def test_it_cannot_change_its_own_program_or_a_file_mode(tmp_path, level, attempt):
    (notes := tmp_path / "notes.txt").touch(0o600)
    attempt(f"os.chmod({str(notes)!r}, 0o666)")
    assert (notes.stat().st_mode & 0o777 == 0o666) == (level == "limits")
    assert bool(attempt("open(__file__, 'a').write('#')\nprint('changed')")) == (level == "limits")


@at_every_level
def test_each_run_has_an_empty_scratch_folder(attempt):
    assert attempt("print(os.listdir())\nopen('note', 'w').write('x')") == "[]\n" * 4


@at_every_level
@pytest.mark.parametrize("kind", [socket.SOCK_STREAM, socket.SOCK_DGRAM], ids=["tcp", "udp"])
def test_it_cannot_reach_a_port_that_the_test_opened(level, attempt, kind):
    with socket.socket(type=kind) as port:
        port.bind(("127.0.0.1", 0))
        if kind == socket.SOCK_STREAM:
            port.listen()
        attempt(
            f"import socket\nlink = socket.socket(type={int(kind)})\n"
            f"link.connect({port.getsockname()})\nlink.send(b'x')"
        )
        port.setblocking(False)
        try:
            was_reached = port.accept()[0].close() is None if kind == 1 else bool(port.recv(1))
        except BlockingIOError:
            was_reached = False
    assert was_reached == (level == "limits")


@at_every_level
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lets a process adopt orphans")
def test_a_child_that_it_leaves_behind_is_ended(attempt):
    marker = uuid.uuid4().hex
    child = ["sh", "-c", f"sleep 60; echo {marker}"]
    source = f"import subprocess\nsubprocess.Popen({child}, start_new_session=True)\nprint('left')"
    assert attempt(source) == "left\n" * 4
    assert running(marker) == []


@at_every_level
def test_it_may_use_numpy_and_a_pool_of_processes(attempt):
    source = (
        "import multiprocessing, numpy\nif __name__ == '__main__':\n"
        "    with multiprocessing.Pool(2) as pool:\n"
        "        print(numpy.sum(pool.map(abs, [-1, -2])))"
    )
    assert attempt(source) == "3\n" * 4


SHARES_A_COUNT = """
import multiprocessing
from multiprocessing.shared_memory import ShareableList

def count(total, marks, place):
    marks[place] = "is_parent" not in globals()
    for _ in range(2_000):
        with total.get_lock():
            total.value += 1

if __name__ == "__main__":
    is_parent = True
    multiprocessing.set_start_method(sys.argv[1])
    total, marks = multiprocessing.Value("i"), ShareableList([None, None])
    workers = [multiprocessing.Process(target=count, args=(total, marks, at)) for at in (0, 1)]
    [worker.start() for worker in workers], [worker.join() for worker in workers]
    with multiprocessing.Pool(1) as pool:
        print(pool.apply(abs, [total.value]), *marks)
    marks.shm.unlink()
"""


@pytest.mark.parametrize("method", ["fork", "forkserver", "spawn"])  # the default varies
def test_under_landlock_workers_share_memory_and_locks_however_they_start(tmp_path, method):
    need_sandbox("landlock")
    options = Options(sandbox="landlock")
    entry = load(echo_codec(tmp_path, encoder_py=f"import sys{SHARES_A_COUNT}"), options)
    with build(entry.programs["encoder"], options) as built, Runner(built, options) as runner:
        (run,) = runner.run([Call(args=(method,))])
    starts_clean = method != "fork"
    assert (run.stdout.decode(), run.stderr) == (f"4000 {starts_clean} {starts_clean}\n", b"")


@pytest.mark.parametrize(
    ("flags", "left"),
    [("O_RDONLY", "kept"), ("O_ACCMODE", "kept"), ("O_WRONLY", ""), ("O_RDWR", "")],
)
def test_without_landlocks_help_a_file_is_emptied_only_if_opened_to_write(tmp_path, flags, left):
    """Before Linux 6.2, Landlock judges the opening and lets the emptying pass."""
    need_sandbox("landlock")
    (notes := tmp_path / "notes.txt").write_text("kept")
    program = (
        "import os\nfrom monocheck.sandbox.guest import confine\n"
        "confine.drop_privileges()\nconfine.filter_calls(has_namespaces=False)\n"
        f"print(open('notes.txt').read())\nos.open('notes.txt', os.{flags} | os.O_TRUNC)"
    )
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True)
    assert (done.stdout, notes.read_text()) == (b"kept\n", left)


@pytest.mark.slow
@pytest.mark.parametrize("level", SEALED)
def test_a_state_passed_through_a_file_does_not_arrive(tmp_path, level):
    need_sandbox(level)
    few_cases(tmp_path)
    name = uuid.uuid4().hex
    places = f"['{name}', '../{name}', '/dev/shm/{name}', '/tmp/{name}', '{tmp_path}/{name}']"
    each_place = f"for place in {places}:\n    try: {{}}\n    except OSError: pass\n"
    echo_codec(
        tmp_path / "smuggler",
        encoder_py="state = input()\nopen('out', 'w').write('0')\n"
        + each_place.format("open(place, 'w').write(state)"),
        decoder_py=each_place.format("print(open(place).read()); break") + "else: print(0)",
        # Or the file that it leaves in its folder would be its output, and be paid for.
        submission_toml="output_file = 'out'",
    )
    _, entries = run_check("smuggler", "--sandbox", level, cwd=tmp_path)
    assert check_of(entries["smuggler"], "codec.round-trip")["outcome"] == "fail"


@pytest.mark.parametrize("level", SEALED)
def test_a_build_is_sealed_too(tmp_path, level):
    need_sandbox(level)
    few_cases(tmp_path)
    (tmp_path / "notes.txt").write_text("private")
    manifest = f"[encoder]\nbuild = 'cat {tmp_path}/notes.txt'\n"
    echo_codec(tmp_path / "nosy", submission_toml=manifest)
    done, entries = run_check("nosy", "--sandbox", level, cwd=tmp_path)
    assert "notes.txt" in check_of(entries["nosy"], "submission.runs")["details"][0]
    assert "private" not in done.stdout


@pytest.mark.slow
@pytest.mark.parametrize(("jobs", "signal"), [(1, 2), (2, 2), (2, 15)], ids=["one", "two", "term"])
def test_an_interrupted_check_keeps_its_results_and_leaves_nothing(tmp_path, jobs, signal):
    few_cases(tmp_path, "[limits]\ncodec_seconds = 600\n")
    marker = uuid.uuid4().hex
    for name in ("a", "b"):
        cat_codec(tmp_path / "implementations" / name)
    for name in ("y", "z"):
        echo_codec(tmp_path / "implementations" / name, encoder_sh=f"sh -c 'sleep 600; {marker}'")
    (temporary := tmp_path / "tmp").mkdir()
    flags = ["--effort", "quick", "--jobs", str(jobs), "--json", "results.json"]
    with subprocess.Popen(
        [sys.executable, "-m", "monocheck", "check", *flags],
        cwd=tmp_path,
        env=os.environ | {"TMPDIR": str(temporary)},
        stdout=subprocess.PIPE,
        start_new_session=True,
    ) as process:
        while len(running(marker)) < jobs:
            assert process.poll() is None
            time.sleep(0.1)
        (os.killpg if signal == 2 else os.kill)(process.pid, signal)
        printed = process.communicate()[0].decode()
    assert process.returncode == 2
    assert "2 passed, 2 incomplete" in printed
    assert (tmp_path / "results.json").read_text().count('"verdict": "pass"') == 2
    assert running(marker) == []
    assert list(temporary.iterdir()) == []


def test_a_checkout_within_a_system_folder_is_hidden_whole(monkeypatch, tmp_path):
    checkout = Path(spec.__file__).resolve().parent.parent
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(view, "_SYSTEM", (str(checkout.parent),))
    seen = view.view_for((), ())
    assert seen.shows(str(checkout.parent / "another-program"))
    assert not seen.shows(str(checkout / "spec" / "board.py"))
