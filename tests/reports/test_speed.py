from report_samples import codec, failing, results, simulator

from monocheck.reports.content.speed import speed_boards
from monocheck.reports.html.page import html_page
from monocheck.reports.markdown import markdown_summary
from monocheck.results.model import Timing

MIB = 1 << 20


def timed(name, encode, decode, **fields):
    bench = {
        "encoder": Timing(0.75 - encode, 5, 10 * MIB, 0.001, None, encode, work_iqr_seconds=2e-4),
        "decoder": Timing(0.75 - decode, 5, 30 * MIB, 0.002, None, decode, work_iqr_seconds=3e-4),
    }
    return codec(name, bench=bench, mean_bits=400.25, **fields)


def test_codecs_rank_by_their_work_and_those_that_read_the_same_tie():
    entries = [
        timed("slow", 0.001, 0.5),
        timed("a", 0.0100001, 0.02),
        timed("b", 0.02, 0.01),
        timed("wrong", 0.001, 0.001, verdict="fail"),
        failing(),
        simulator("never timed"),
    ]
    (board,) = speed_boards(entries)
    places = [(row.standing.label, row.label) for row in board.rows]
    assert places == [("1=", "a"), ("1=", "b"), ("3", "slow"), ("", "packed"), ("", "wrong")]


def test_an_entry_whose_work_is_unknown_ranks_by_its_whole_time():
    own_commands = codec("own", bench={"encoder": Timing(0.05, 5, MIB)})
    (board,) = speed_boards([timed("slow", 0.1, 0.1), own_commands, timed("quick", 0.01, 0.01)])
    assert [row.label for row in board.rows] == ["quick", "own", "slow"]


def test_the_reports_hold_the_figures():
    rolling = simulator("s", bench={"simulator": Timing(2.0, 3, 12 * MIB, None, 5e8)})
    run = results(timed("a", 0.01, 0.02), rolling)
    text = markdown_summary(run)
    assert (
        "| 1 | a | pass | 10.000 | 0.200 | 20.000 | 0.300 | 3.0 | 1,470.0 | 30 | 400.2 | 409 |"
        in text
    )
    assert "| 1 | s | pass | 2,000.0 | 12 | 500.0 |" in text
    page = html_page(run)
    assert "Speed of simulators" in page
    assert page.count('<details class="entry"') == 2
