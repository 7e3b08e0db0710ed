"""What must hold of a simulator. Its modules need NumPy, so they load only for a simulator."""

from __future__ import annotations

from decimal import Decimal
from typing import TYPE_CHECKING

import pytest

from monocheck.conformance.check import Check

if TYPE_CHECKING:
    from monocheck.harness.simulator.evidence import SimulatorEvidence


@pytest.mark.check("simulator.answer")
def test_it_answers_the_question(simulator: SimulatorEvidence, check: Check) -> None:
    if wrong := simulator.wrong_answer:
        check.fail(*wrong)
    if unsteady := simulator.unsteady_answer:
        return check.warn(*unsteady)
    first = simulator.asked[0]
    return check.ok(f"{first.said} for {first.sides} sides")


@pytest.mark.check("simulator.other-dice")
def test_its_top_three_hold_for_other_dice(simulator: SimulatorEvidence, check: Check) -> None:
    if wrong := simulator.wrong_for_other_dice:
        check.fail(*wrong)
    if doubt := simulator.doubt_about_other_dice:
        return check.warn(*doubt)
    if not simulator.others:
        check.skip("its dice are fixed", [simulator.how_to_vary_dice])
    return check.ok(", ".join(f"{each.said} for {each.sides} sides" for each in simulator.others))


@pytest.mark.check("simulator.computed")
def test_its_results_are_not_written_in(simulator: SimulatorEvidence, check: Check) -> None:
    if simulator.hard_coded:
        check.fail(*simulator.hard_coded)
    if simulator.follows_dice:
        return check.ok("its results follow the dice")
    if simulator.tabled:
        return check.ok("it prints odds, and they follow no literal in its source")
    advice = [simulator.what_to_print, simulator.how_to_vary_dice]
    return check.warn("unverified: a bare answer for fixed dice shows no work", advice)


@pytest.mark.check("simulator.odds")
def test_its_odds_fit_an_honest_reading(simulator: SimulatorEvidence, check: Check) -> None:
    if wrong := simulator.wrong_odds:
        check.fail(*wrong)
    if not (fit := simulator.main_fit):
        check.skip("it prints no odds", [simulator.what_to_print])
    dice = ", ".join(map(str, sorted({each.sides for _, each in simulator.tabled})))
    squares = "the odds" if fit.table.is_full else f"the odds of {len(fit.table.shares)} squares"
    seen = format(Decimal(f"{fit.resolution:.2g}"), "f")
    details = [f"evidence: {simulator.level}", f"reading: {simulator.reading or 'cannot be told'}"]
    check.ok(
        f"{squares} fit for {dice} sides; an error of {seen} points would show",
        [*details, *simulator.how_to_sharpen],
    )


@pytest.mark.check("simulator.trace")
def test_scripted_games_follow_one_reading(simulator: SimulatorEvidence, check: Check) -> None:
    if not simulator.trace:
        check.skip("it takes no scripts: see `trace` in the manual")
    if simulator.trace_failure:
        check.fail(*simulator.trace_failure)
    games = simulator.trace.games
    rolls = sum(len(game.script.rolls) for game in games)
    check.ok(f"all {rolls:,} rolls of {len(games):,} scripted games follow one reading")
