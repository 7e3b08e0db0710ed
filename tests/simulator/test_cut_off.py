"""Programs that do not stop."""

import pytest

from monocheck.config.options import Limits, Options
from monocheck.sandbox import Run
from monocheck.simulator.running.cut_off import complete_parts
from monocheck.simulator.running.runner import open_simulator
from monocheck.spec.board import SQUARES
from support import check_of, load, need_language, run_check, write_submission

OPTIONS = Options(limits=Limits(simulator_seconds=0.6))


def table(step, end=""):
    return "".join(f"{square.code} {step}.5%\n" for square in SQUARES) + end


@pytest.mark.parametrize(
    ("printed", "last"),
    [
        ("101516\r" * 900 + "101524\r1015", "101524\n"),
        ("101516 " * 900 + "101524 1015", "101524\n"),
        ("".join(f"{n} rolls: 101524\n" for n in range(900)) + "900 r", "899 rolls: 101524\n"),
        ("Odds\n" + "".join(map(table, range(30))) + table(30)[:99], table(29)),
        (
            "".join(table(n, "top 101524\n") for n in range(30)) + "GO 1%\n",
            table(29, "top 101524\n"),
        ),
    ],
    ids=["returns", "spaces", "counter", "tables", "tables and answers"],
)
def test_the_last_whole_report_is_read(printed, last):
    assert complete_parts(Run(printed.encode(), breach="output"))[0].decode() == last


def test_one_table_is_not_taken_for_forty_reports():
    printed = ("answer 101507\n" + table(2)).encode()
    assert complete_parts(Run(printed, breach="wall")) == [printed]


def test_a_flood_is_judged_by_its_last_answer_with_a_warning(tmp_path):
    (tmp_path / "monocheck.toml").write_text("[limits]\noutput_kib = 16")
    floods = {
        "right.py": "print(101500 + 7)\nwhile 1: print(101520 + 4)",
        "wrong.py": "print(101520 + 4)\nwhile 1: print(101500 + 7)",
        "mute.py": "while 1: print('working')",
    }
    write_submission(tmp_path, floods)
    entries = run_check(*floods, cwd=tmp_path)[1]
    assert [entries[name]["verdict"] for name in floods] == ["pass", "fail", "fail"]
    runs = [check_of(entries[name], "submission.runs") for name in floods]
    assert [check["outcome"] for check in runs] == ["warn", "warn", "fail"]
    assert all("output limit of 16 KiB" in check["message"] for check in runs)


@pytest.mark.parametrize(
    ("language", "name", "source"),
    [
        ("python", "a.py", "print(101524, end='')\nwhile 1: pass"),
        ("c", "a.c", 'int main() { puts("101524"); sleep(99); }'),
        ("perl", "a.pl", "print 101524; sleep"),
        ("ruby", "a.rb", "puts 101524; sleep"),
    ],
    ids=["python", "c", "perl", "ruby"],
)
def test_an_answer_before_a_hang_is_read_though_it_was_not_flushed(
    tmp_path, language, name, source
):
    need_language(language)
    with open_simulator(load(write_submission(tmp_path, {name: source}), OPTIONS), OPTIONS) as sim:
        result = sim.ask(4)
    assert (result.gap, result.is_out_of_time) == (0, True)


def test_later_runs_get_less_time_and_their_progress_is_no_answer(tmp_path):
    source = "echo step 120305; [ $1 = 4 ] && echo answer 101524; sleep 99"
    entry = load(write_submission(tmp_path, {"a.sh": source}), OPTIONS)
    with open_simulator(entry, OPTIONS) as simulator:
        assert simulator.ask(4).gap == 0
        assert simulator.ask(6).error.message == "the simulator gave no result in 0.1 s"


def test_the_memory_limit_is_not_forgiven(tmp_path):
    source = "print(101524)\nheld = b'x' * 150_000_000"
    options = Options(limits=Limits(memory_mib=100))
    entry = load(write_submission(tmp_path, {"a.py": source}), options)
    with open_simulator(entry, options) as sim:
        assert "memory limit" in sim.ask(4).error.message
