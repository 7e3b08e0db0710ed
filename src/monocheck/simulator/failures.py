"""The failures and warnings about answers and odds. Each function returns None if all is well."""

from collections.abc import Sequence

from monocheck.entries.discovery import Entry
from monocheck.results.evidence import Finding
from monocheck.simulator.cases import dice_finding
from monocheck.simulator.follow_up import FollowUp
from monocheck.simulator.run_verdict import RunVerdict
from monocheck.simulator.running.dice_input import how_to_vary_dice
from monocheck.simulator.statistics.diagnosis import diagnose
from monocheck.simulator.statistics.fit import Fit
from monocheck.simulator.statistics.margins import rolls_to_avoid
from monocheck.spec.board import SQUARES
from monocheck.spec.odds.answer import format_squares
from monocheck.spec.odds.invariants import NEAR_TIE, answer_holds, ends_on_go_to_jail, gap, true_top
from monocheck.spec.odds.rules import EXAMPLE_SIDES

# For six sides, shuffles alone bring squares this far behind into third place.
_EXAMPLE_SPREAD = 0.0005


def _codes(top: Sequence[int]) -> str:
    return ", ".join(SQUARES[square].code for square in top)


def _mismatch(verdict: RunVerdict) -> str:
    return f"for {verdict.sides} sides it gives {verdict.said}, not {verdict.due}"


def _tops(verdict: RunVerdict) -> list[str]:
    return [
        f"printed {_codes(verdict.answer.top)}; due {_codes(true_top(verdict.sides))}",
        f"read {verdict.parsed.how}",
    ]


def _more_rolls(verdict: RunVerdict) -> str:
    rolls = rolls_to_avoid(verdict.answer.top, verdict.sides)
    points = 100 * verdict.gap
    return f"with under {rolls:,} rolls, noise can swap squares {points:.2f} points apart"


def _missing_zeros(verdicts: Sequence[RunVerdict]) -> Finding | None:
    for verdict in verdicts:
        if verdict.answer.is_unpadded:
            sides, padded = verdict.sides, format_squares(verdict.answer.top)
            message = f"a padding bug: for {sides} sides it prints {verdict.said} for {padded}"
            return verdict.finding(message, ["each square takes two digits"])
    return None


def wrong_answer(runs: Sequence[RunVerdict]) -> Finding | None:
    worst = max(runs, key=lambda verdict: verdict.gap)
    tops = [each.answer.top for each in runs]
    if answer_holds([each.said for each in runs], tops, worst.sides):
        return None
    details = _tops(worst)
    if all(gap(top, EXAMPLE_SIDES) < _EXAMPLE_SPREAD for top in tops):
        details.append(f"that is the answer for {EXAMPLE_SIDES} sides")
        details.append(how_to_vary_dice(worst.submission.programs["simulator"]))
    elif worst.gap < NEAR_TIE:
        details.append(f"wrong in all {len(runs)} runs; {_more_rolls(worst)}")
    return _missing_zeros(runs) or worst.finding(_mismatch(worst), details)


def unsteady_answer(runs: Sequence[RunVerdict]) -> Finding | None:
    if wrong := [verdict for verdict in runs if not verdict.is_right]:
        nearest = min(wrong, key=lambda verdict: verdict.gap)
        message = f"in {len(wrong)} of {len(runs)} runs it swaps a near tie: {_mismatch(nearest)}"
        return nearest.finding(message, [_more_rolls(nearest)])
    return None


def wrong_for_other_dice(runs: Sequence[RunVerdict], follow_up: FollowUp | None) -> Finding | None:
    if padding := _missing_zeros(runs):
        return padding
    for verdict in runs:
        if verdict.is_refuted:
            why = f"no reading, shuffle or noise explains a gap of {100 * verdict.gap:.2f} points"
            return verdict.finding(_mismatch(verdict), [*_tops(verdict), why])
    if follow_up and follow_up.is_inconsistent:
        worst = follow_up.doubted
        return worst.finding(_mismatch(worst), [*_tops(worst), *follow_up.lines()])
    return None


def doubtful_answer(runs: Sequence[RunVerdict]) -> Finding | None:
    for verdict in runs:
        if verdict.is_doubtful:
            advice = "only noise can account for that: print the odds, or set `rolls`"
            return verdict.finding(_mismatch(verdict), [advice, _more_rolls(verdict)])
    return None


def wrong_odds(entry: Entry, fits: Sequence[tuple[int, Fit]]) -> Finding | None:
    tabled = sorted(fits, key=lambda each: each[1].is_honest)
    if not tabled or tabled[0][1].is_honest:
        return None
    sides, fit = tabled[0]
    message = f"the odds for {fit.sides} sides fit no honest reading"
    details = diagnose([each for _, each in tabled]).lines()
    if ends_on_go_to_jail(fit.table.shares):
        message += ": no roll can end on G2J"
    sample = f", over {fit.sample.rolls:,.0f} rolls" if fit.sample.is_known else ""
    return dice_finding(entry, sides, message, [*details, f"read {fit.table.how}{sample}"])
