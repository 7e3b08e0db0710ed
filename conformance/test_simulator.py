"""What must hold of a simulator: `spec.odds.invariants`, applied to the entry."""

from __future__ import annotations

from decimal import Decimal
from typing import TYPE_CHECKING

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monocheck.conformance.check import Check
from monocheck.conformance.properties import Falsifier
from monocheck.printable import counted
from monocheck.spec.odds.rules import QUESTION_SIDES
from monocheck.strategies.dice import Script, scripts

if TYPE_CHECKING:  # it needs NumPy, which a run of codecs does without
    from monocheck.simulator.evidence import SimulatorEvidence

_SCRIPTS_PER_PROCESS = 10


@pytest.mark.check("simulator.answer")
def test_it_answers_the_question(simulator: SimulatorEvidence, check: Check) -> None:
    if wrong := simulator.wrong_answer or simulator.places.wrong:
        check.fail(*wrong)
    if unsteady := simulator.unsteady_answer or simulator.places.doubt:
        return check.warn(*unsteady)
    first = simulator.question_runs[0]
    return check.ok(f"{first.said} for {first.sides} sides")


@pytest.mark.check("simulator.other-dice")
def test_its_top_three_hold_for_other_dice(simulator: SimulatorEvidence, check: Check) -> None:
    if wrong := simulator.wrong_for_other_dice:
        check.fail(*wrong)
    if doubt := simulator.doubt_about_other_dice:
        return check.warn(*doubt)
    said = [f"{each.said} for {each.sides} sides" for each in simulator.other_dice_runs]
    if simulator.inspection.pieces:
        found = "its sides were found in the source, and its results follow them"
        return check.ok(found, [*said, simulator.inspection.manifest_line])
    if not said:
        check.skip("its dice are fixed", [simulator.how_to_vary_dice])
    return check.ok(", ".join(said))


@pytest.mark.check("simulator.computed")
def test_its_results_are_not_written_in(simulator: SimulatorEvidence, check: Check) -> None:
    if simulator.hard_coded:
        check.fail(*simulator.hard_coded)
    if simulator.follows_dice:
        return check.ok("its results follow the dice")
    if simulator.inspection.fits:
        return check.ok("its answer comes from a table that it was seen to hold")
    if simulator.fits:
        return check.ok("it prints odds, and no literal in its source sets them")
    advice = [simulator.what_to_print, simulator.how_to_vary_dice]
    return check.warn("unverified: one answer for fixed dice could be written in", advice)


@pytest.mark.check("simulator.odds")
def test_its_odds_fit_an_honest_reading(simulator: SimulatorEvidence, check: Check) -> None:
    if wrong := simulator.wrong_odds:
        check.fail(*wrong)
    if not (fit := simulator.main_fit):
        check.skip("it prints no odds", [*simulator.inspection.tried, simulator.what_to_print])
    dice = ", ".join(map(str, sorted({each.sides for _, each in simulator.fits})))
    squares = "the odds" if fit.table.is_full else f"the odds of {len(fit.table.shares)} squares"
    squares += " observed in the running program" * fit.table.is_observed
    seen = format(Decimal(f"{fit.resolution:.2g}"), "f")
    details = [f"evidence: {simulator.level}", f"reading: {simulator.reading or 'unknown'}"]
    check.ok(
        f"{squares} fit for {dice} sides; an error of {seen} points would show",
        [*details, *simulator.how_to_sharpen],
    )


@pytest.mark.check("simulator.trace")
def test_its_games_follow_one_reading(
    simulator: SimulatorEvidence, check: Check, falsify: Falsifier
) -> None:
    if not (scripted := simulator.scripted):
        return _check_the_observed_game(simulator, check)

    @given(st.lists(scripts(), min_size=_SCRIPTS_PER_PROCESS, max_size=_SCRIPTS_PER_PROCESS))
    def an_honest_reading_explains_every_roll(batch: list[Script]) -> None:
        assert scripted.play(batch).rules

    if falsify(an_honest_reading_explains_every_roll, first=[scripted.planned], cost=5):
        check.fail(*scripted.explain())
    games = scripted.trace.games
    rolls = sum(len(game.script.rolls) for game in games)
    return check.ok(
        f"all {counted(rolls, 'roll')} of {counted(len(games), 'scripted game')} follow one reading"
    )


def _check_the_observed_game(simulator: SimulatorEvidence, check: Check) -> None:
    game = simulator.inspection.game
    if game and game.fault:
        check.fail(*simulator.finding(QUESTION_SIDES, *game.fault))
    if not (game and game.rules):
        unclear = (
            [f"{game.rolls:,} rolls were observed, but no one set of rules explains them all"]
            if game
            else []
        )
        check.skip("it takes no scripts: see `trace` in the manual", unclear)
    check.ok(f"all {game.rolls:,} rolls observed in the running program follow one reading")
