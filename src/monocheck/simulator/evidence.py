"""The record of evidence about one simulator, on which the five checks assert."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from msgspec.structs import replace

from monocheck.entries.load import Submission
from monocheck.results.evidence import Finding
from monocheck.results.model import CheckResult, EntryResult, EvidenceLevel
from monocheck.simulator.cases import dice_finding
from monocheck.simulator.follow_up import FollowUp
from monocheck.simulator.inspection.inspector import Inspection
from monocheck.simulator.parsing.output import WHAT_TO_PRINT
from monocheck.simulator.places import Places
from monocheck.simulator.run_verdict import RunVerdict
from monocheck.simulator.running.dice_input import DiceInput, how_to_vary_dice
from monocheck.simulator.statistics.diagnosis import diagnose
from monocheck.simulator.statistics.fit import Fit
from monocheck.simulator.statistics.margins import rolls_to_avoid
from monocheck.simulator.trace.games import ScriptedGames
from monocheck.spec.board import SQUARES
from monocheck.spec.odds.answer import format_squares
from monocheck.spec.odds.invariants import (
    HONEST_RULES,
    NEAR_TIE,
    answer_holds,
    ends_on_go_to_jail,
    gap,
    true_top,
)
from monocheck.spec.odds.rules import BOARD_SIZE, EXAMPLE_SIDES, Rules

_PRECISE = 0.5  # points: odds count as evidence only if they would show an error of this size
# For six sides, shuffles alone bring squares this far behind into third place.
_EXAMPLE_SPREAD = 0.0005


@dataclass
class SimulatorEvidence:
    submission: Submission
    dice_input: DiceInput
    question_runs: list[RunVerdict]  # the first run, then any reruns
    other_dice_runs: list[RunVerdict] = field(default_factory=list)  # those that gave results
    unanswered: dict[int, str] = field(default_factory=dict)  # why not, by sides
    follow_up: FollowUp | None = None  # None unless an answer needed noise
    follows_dice: bool = False
    is_python_2: bool = False
    call: str | None = None  # the call that monocheck added, if the file only defines functions
    stopped: str | None = None  # the limit that cut off its first run
    breaches: set[str] = field(default_factory=set)  # the limits that any run has broken
    places: Places = field(default_factory=Places)
    hard_coded: Finding | None = None
    scripted: ScriptedGames | None = None  # None if it has no trace mode
    inspection: Inspection = field(default_factory=Inspection)
    warnings: tuple[CheckResult, ...] = ()  # of monocheck's own faults

    what_to_print = WHAT_TO_PRINT

    @property
    def wrong_answer(self) -> Finding | None:
        runs = self.question_runs
        worst = max(runs, key=lambda verdict: verdict.gap)
        tops = [each.answer.top for each in runs]
        if answer_holds([each.said for each in runs], tops, worst.sides):
            return None
        details = _tops(worst)
        if all(gap(top, EXAMPLE_SIDES) < _EXAMPLE_SPREAD for top in tops):
            details += [f"that is the answer for {EXAMPLE_SIDES} sides", self.how_to_vary_dice]
        elif worst.gap < NEAR_TIE:
            details.append(f"wrong in all {len(runs)} runs; {_more_rolls(worst)}")
        return _missing_zeros(runs) or worst.finding(_mismatch(worst), details)

    @property
    def unsteady_answer(self) -> Finding | None:
        runs = self.question_runs
        if not (wrong := [verdict for verdict in runs if not verdict.is_right]):
            return None
        nearest = min(wrong, key=lambda verdict: verdict.gap)
        message = f"in {len(wrong)} of {len(runs)} runs it swaps a near tie: {_mismatch(nearest)}"
        return nearest.finding(message, [_more_rolls(nearest)])

    @property
    def wrong_for_other_dice(self) -> Finding | None:
        if padding := _missing_zeros(self.other_dice_runs):
            return padding
        for run in self.other_dice_runs:
            if run.is_refuted:
                why = f"no reading, shuffle or noise explains a gap of {100 * run.gap:.2f} points"
                return run.finding(_mismatch(run), [*_tops(run), why])
        if self.follow_up and self.follow_up.is_inconsistent:
            worst = self.follow_up.doubted
            return worst.finding(_mismatch(worst), [*_tops(worst), *self.follow_up.lines()])
        return None

    @property
    def doubt_about_other_dice(self) -> Finding | None:
        for run in self.other_dice_runs:
            if run.fit is None and run.needs_noise:  # there are no odds to check instead
                advice = "only noise can account for that: print the odds, or set `rolls`"
                return run.finding(_mismatch(run), [advice, _more_rolls(run)])
        if self.unanswered and (self.follows_dice or self.dice_input.is_declared):
            sides, why = next(iter(self.unanswered.items()))
            return self.finding(sides, f"not checked for {sides} sides: {why}")
        return None

    @property
    def wrong_odds(self) -> Finding | None:
        tabled = sorted(self.fits, key=lambda each: each[1].is_honest)
        if not tabled or tabled[0][1].is_honest:
            return None
        sides, fit = tabled[0]
        message = f"the odds for {fit.sides} sides fit no honest reading"
        details = diagnose([each for _, each in tabled]).lines()
        if ends_on_go_to_jail(fit.table.shares):
            message += ": no roll can end on G2J"
        sample = f", over {fit.sample.rolls:,.0f} rolls" if fit.sample.is_known else ""
        return self.finding(sides, message, [*details, f"read {fit.table.how}{sample}"])

    def finding(self, sides: int, message: str, details: Sequence[str] = ()) -> Finding:
        return dice_finding(self.submission.entry, sides, message, details)

    def is_to_blame(self, check_id: str) -> bool:
        """Whether the failure is surely the program's, and not the doing of a busy machine.

        A run that is cut short, or that plays for a set time, may only have been too noisy.
        """
        if check_id == "simulator.trace" and self.scripted:
            return not self.scripted.trace.mishap
        is_near = any(0 < each.gap < NEAR_TIE for each in self.question_runs)
        return not self.breaches and not (check_id == "simulator.answer" and is_near)

    @property
    def fits(self) -> list[tuple[int, Fit]]:
        """The fit of each table, after the sides that were asked for.

        Reruns are left out: they come after bad luck, and would add false alarms.
        """
        runs = (self.question_runs[0], *self.other_dice_runs)
        observed = [(fit.sides, fit) for fit in self.inspection.fits]
        return observed + [(each.sides, each.fit) for each in runs if each.fit]

    @property
    def other_dice_followed(self) -> list[int]:
        return [each.sides for each in self.other_dice_runs if self.follows_dice]

    @property
    def how_to_vary_dice(self) -> str:
        return how_to_vary_dice(self.submission.programs["simulator"])

    @property
    def traced_rules(self) -> list[Rules]:
        """The rules that its checked games follow. Empty if no game counts as its evidence."""
        if self.scripted:
            return self.scripted.trace.rules if self.scripted.trace.games else []
        # Precise printed odds remain its evidence, though its observed game is checked too.
        game, is_printed = self.inspection.game, self._has_precise_odds and not self.inspection.fits
        return game.rules if game and not is_printed else []

    @property
    def _has_precise_odds(self) -> bool:
        fit = self.main_fit
        return bool(fit and fit.table.is_full and fit.resolution <= _PRECISE)

    @property
    def is_observed(self) -> bool:
        """Whether its level of evidence comes from looking inside it."""
        is_seen = self.level == "trace" or (self.level == "odds" and bool(self.inspection.fits))
        return is_seen and not self.scripted

    @property
    def main_fit(self) -> Fit | None:
        """The first fit that fails, or else the first of all, which is the same at every effort."""
        return min((fit for _, fit in self.fits), key=lambda fit: fit.is_honest, default=None)

    @property
    def level(self) -> EvidenceLevel:
        if self.traced_rules:
            return "trace"
        return "odds" if self._has_precise_odds else "answer"

    @property
    def how_to_sharpen(self) -> list[str]:
        fit = self.main_fit
        if fit is None or self.level != "answer":
            return []
        need = "more rolls or more digits" if fit.table.is_full else f"all {BOARD_SIZE} squares"
        return [f"To count as evidence, the odds need {need}."]

    @property
    def reading(self) -> str | None:
        """The reading in words: only the choices on which all the evidence agrees."""
        told = [fit.choices for _, fit in self.fits if fit.is_honest]
        if self.traced_rules:
            told = [(None, None, each[2]) for each in told]
            readings = (HONEST_RULES[r] for r in self.traced_rules if r in HONEST_RULES)
            told += [(*reading.choices()[:2], None) for reading in readings]
        choices = [set(filter(None, each)) for each in zip(*told, strict=True)]
        return ", ".join(each.pop() for each in choices if len(each) == 1) or None

    @property
    def how_it_ran(self) -> str:
        if not self.question_runs:
            return "it plays scripts"  # in a replay of them
        given = " and ".join(self.dice_input.routes)
        dice = f"the sides go in {given}" if self.follows_dice else "its dice are fixed"
        python_2 = "run as Python 2; " * self.is_python_2
        called = f"called {self.call}; " if self.call else ""
        form = f"HackerRank's form, for {self.places.checked} places; " * bool(self.places.checked)
        ran = self.submission.programs["simulator"].what_ran
        return f"{ran}{python_2}{called}{form}{dice}; read {self.question_runs[0].parsed.how}"

    def summarise(self, result: EntryResult) -> EntryResult:
        shown, has_passed = self.main_fit, result.verdict == "pass"
        source: Literal["printed", "observed"] = "observed" if self.is_observed else "printed"
        games = len(self.scripted.trace.games) if self.scripted else 0
        return replace(
            result,
            checks=result.checks + self.warnings,
            language="python2" if self.is_python_2 else result.language,
            cases=len({each.sides for each in (*self.question_runs, *self.other_dice_runs)})
            + games,
            evidence=self.level if has_passed else None,
            evidence_source=source if has_passed else None,
            resolution=float(f"{shown.resolution:.2g}") if shown and has_passed else None,
            reading=self.reading if has_passed else None,
            answer=max(self.question_runs, key=lambda each: each.is_right).said,
            sides=shown.sides if shown else None,
            odds=tuple(map(shown.table.shares.get, range(BOARD_SIZE))) if shown else None,
        )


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
