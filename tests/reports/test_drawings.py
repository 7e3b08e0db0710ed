import shlex

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from report_samples import codec, failing, results, simulator

from monocheck.reports.content.board import grid_place
from monocheck.reports.content.tables import boards
from monocheck.reports.html.diagnosis import due_percents
from monocheck.reports.html.entry_details import details_of
from monocheck.reports.html.heat_map import heat_map
from monocheck.reports.html.plot import BOTTOM, LEFT, RIGHT, TOP, plot
from monocheck.results.model import CheckResult
from monocheck.simulator.parsing.output import parse_output
from monocheck.simulator.statistics.diagnosis import diagnose
from monocheck.simulator.statistics.fit import Fit
from monocheck.simulator.statistics.sample_size import sample_size_of
from monocheck.spec.compression import EXAMPLE_TEXT, State, format_state
from monocheck.spec.odds import Reading, long_run_odds

FLOOR = 384


def plotted(*entries):
    return plot(boards(entries)[0].rows, FLOOR)


def test_the_squares_go_clockwise_round_the_edge():
    assert [grid_place(corner) for corner in (0, 10, 20, 30)] == [
        (0, 0),
        (0, 10),
        (10, 10),
        (10, 0),
    ]
    for position in range(40):
        here, there = grid_place(position), grid_place((position + 1) % 40)
        assert abs(here[0] - there[0]) + abs(here[1] - there[1]) == 1


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.lists(st.tuples(st.integers(FLOOR, 10**7), st.integers(1, 10**7)), min_size=1, max_size=6)
)
def test_every_point_and_the_floor_lie_inside_the_axes(figures):
    drawn = plotted(*(codec(f"e{n}", bits, size) for n, (bits, size) in enumerate(figures)))
    assert len(drawn.points) == len(figures)
    for point in drawn.points:
        assert LEFT <= point.x <= RIGHT
        assert TOP <= point.y <= drawn.y.place(FLOOR) <= BOTTOM


def test_a_line_of_equal_score_passes_through_the_entries_that_have_it():
    drawn = plotted(codec("a", 400, 300), codec("b", 450, 200), codec("c", 500, 400))
    a, b, _ = drawn.points
    slope = (b.y - a.y) / (b.x - a.x)
    misses = [
        max(abs(a.y + slope * (float(x) - a.x) - float(y)) for x, y in map(_pair, curve.split()))
        for curve in drawn.curves
    ]
    assert sum(miss < 0.5 for miss in misses) == 1


def _pair(text):
    return text.split(",")


def test_only_ranked_entries_are_plotted():
    assert plotted(failing()) is None
    assert [point.row.label for point in plotted(failing(), codec("a")).points] == ["a"]


def test_the_heat_map_compares_with_the_entrys_own_reading():
    reading = Reading(jail_resets_doubles=True, back_three_draws=False)
    odds = list(long_run_odds(6, reading))
    odds[35] += 0.003
    heat = heat_map(simulator("s", sides=6, reading=str(reading), odds=tuple(odds)))
    assert (heat.furthest.square.code, heat.furthest.gap) == ("R4", pytest.approx(0.3))
    assert sum(abs(cell.gap) > 1e-9 for cell in heat.cells) == 1


def test_a_failed_simulator_is_compared_with_the_reading_that_its_diagnosis_used():
    odds = long_run_odds(4, Reading(jail_resets_doubles=True))
    line = f"10 JAIL printed {odds[10]:.3%}, due {long_run_odds(4)[10]:.3%}  (-0.200)"

    def heat(*details):
        check = CheckResult("simulator.odds", "fail", "", details=details)
        return heat_map(simulator("s", verdict="fail", reading=None, odds=odds, checks=(check,)))

    assert heat(line).reading == Reading()
    assert [cell.square.code for cell in heat(line).cells if cell.shade == 1] == ["JAIL"]
    assert heat().is_exact
    assert not any(cell.shade for cell in heat().cells)


def test_the_page_reads_the_cause_and_the_squares_from_a_real_diagnosis():
    odds = list(exact := long_run_odds(4))
    odds[10], odds[30] = odds[10] - 0.01, 0.01
    table = parse_output("".join(f"{n} {p:.4%}\n" for n, p in enumerate(odds)).encode(), 4).table
    found = diagnose([Fit(table, 4, sample_size_of(table, None))])
    lines = tuple(found._replace(causes=("this", "that")).lines())
    entry = simulator("s", verdict="fail", checks=(CheckResult("c", "fail", "", details=lines),))
    assert details_of(entry, "s", results(entry)).headline == "likely cause: this"
    assert due_percents(entry) == {10: pytest.approx(100 * exact[10], abs=0.3), 30: 0}


def test_odds_that_passed_are_not_shaded_as_errors_when_another_check_fails():
    checks = (CheckResult("simulator.odds", "pass", ""), CheckResult("simulator.trace", "fail", ""))
    assert not heat_map(simulator("s", verdict="fail", checks=checks)).shows_errors


@pytest.mark.parametrize(
    "fields", [{"odds": None}, {"odds": (0.5, 0.5)}, {"odds": (None,) * 40}, {"sides": 99}]
)
def test_there_is_no_heat_map_without_odds_to_draw(fields):
    assert heat_map(simulator("s", **fields)) is None


def test_a_failing_state_is_drawn_in_place_of_the_worst_one_and_can_be_replayed():
    plain = format_state(State())
    checks = (
        CheckResult("codec.worst-case", "pass", "", EXAMPLE_TEXT),
        CheckResult("codec.round-trip", "fail", "", plain),
    )
    entry = failing("it's mine", checks=checks, seed=3)
    told = details_of(entry, entry.name, results(entry))
    assert told.shown_input.state == State()
    assert shlex.split(told.shown_input.replay) == ["monocheck", "replay", entry.path, plain]
    assert shlex.split(told.rerun)[2:7] == [".", "--seed", "3", "--effort", "ci"]
