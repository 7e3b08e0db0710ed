import io
import sys

from report_samples import HOSTILE, codec, failing

from monocheck.reports.terminal import progress


def test_a_log_gets_one_harmless_line_as_each_entry_ends(capsys):
    ended = progress.ending_log(2)
    ended(codec("a", seconds=14.23))
    ended(failing(f"::error::{HOSTILE}", seconds=1))
    first, second = capsys.readouterr().err.splitlines()
    assert first == "[1/2] a: pass in 14.2 s"
    assert (second.startswith("[2/2] ::error::"), second.isprintable()) == (True, True)


def test_a_terminal_gets_no_such_line(monkeypatch):
    terminal = type("Terminal", (io.StringIO,), {"isatty": lambda _: True})()
    monkeypatch.setattr(sys, "stderr", terminal)
    progress.ending_log(1)(codec("a"))
    assert terminal.getvalue() == ""


def test_a_long_search_leaves_a_note_in_the_log_twice_a_minute(capsys, monkeypatch):
    now = 0
    monkeypatch.setattr(progress.time, "monotonic", lambda: now)
    with progress.progress_line() as show:
        for now in range(100):
            show(now / 100, f"second {now}")
    assert capsys.readouterr().err == "[30%] second 30\n[60%] second 60\n[90%] second 90\n"
