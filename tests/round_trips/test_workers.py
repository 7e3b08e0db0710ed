"""The pool of a lone codec ends with the command, however that ends."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from monocheck.config.options import Options
from monocheck.round_trips.prepare import prepare_codec
from monocheck.round_trips.round_trip import Codec
from monocheck.round_trips.workers import Workers
from monocheck.spec.compression import Player, State
from support import echo_codec, load

pytestmark = pytest.mark.slow


def workers_of(process):
    found = []
    for child in process.children():
        with suppress(psutil.NoSuchProcess):
            found += [child] * ("workers._serve" in " ".join(child.cmdline()))
    return found


@pytest.fixture
def hunt(tmp_path):
    """A hunt, once both of its workers have a sandbox."""
    echo_codec(tmp_path / "echo")
    (tmp_path / "tmp").mkdir()
    command = [sys.executable, "-m", "monocheck", "hunt", "echo", "--jobs=2", "--seconds=600"]
    with psutil.Popen(
        command,
        cwd=tmp_path,
        env=os.environ | {"TMPDIR": str(tmp_path / "tmp")},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            while sum(len(worker.children()) >= 2 for worker in workers_of(process)) < 2:
                assert process.poll() is None, process.stdout.read()
                time.sleep(0.1)
            yield process
        finally:
            if process.poll() is None:
                process.kill()


def assert_all_end(processes):
    deadline = time.monotonic() + 60
    while alive := psutil.wait_procs(processes, timeout=0.1)[1]:
        try:
            if all(each.status() == psutil.STATUS_ZOMBIE for each in alive):
                return
        except psutil.NoSuchProcess:
            continue
        assert time.monotonic() < deadline, alive


def test_ctrl_c_ends_the_workers_quietly(hunt, tmp_path):
    descendants = hunt.children(recursive=True)
    os.killpg(hunt.pid, signal.SIGINT)
    said = hunt.communicate(timeout=60)[0]
    assert (hunt.returncode, "Traceback" in said, "Warning" in said) == (2, False, False), said
    assert_all_end(descendants)
    assert not list((tmp_path / "tmp").iterdir())


def test_the_workers_follow_a_parent_that_is_killed(hunt):
    descendants = hunt.children(recursive=True)
    hunt.kill()
    assert_all_end(descendants)


def test_a_worker_that_is_killed_costs_the_entry_no_failure(hunt):
    workers_of(hunt)[0].kill()
    said = hunt.communicate(timeout=60)[0]
    assert (hunt.returncode, "a worker process ended" in said) == (2, True), said
    assert "Traceback" not in said


@pytest.mark.parametrize("batches_awaited", [0, 1])
def test_a_search_ends_though_more_than_a_pipe_holds_is_on_its_way(tmp_path, batches_awaited):
    options = Options(home=str(tmp_path / "home"), jobs=2)
    states = [State(players=(Player(money),) * 8) for money in range(1_000)]
    with prepare_codec(load(echo_codec(tmp_path / "echo"), options), options) as prepared:
        with Codec(prepared) as codec, Workers(prepared, codec) as workers:
            workers.expect(seconds=10)
            waits = [workers.submit(states) for _ in range(3)]
            for wait in waits[:batches_awaited]:
                assert len(wait().outputs) == len(states)
            assert len(workers_of(psutil.Process())) == 2
        assert not workers_of(psutil.Process())
