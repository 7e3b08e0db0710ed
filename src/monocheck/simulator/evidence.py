"""The record of evidence about one simulator, on which the five checks assert."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from msgspec.structs import replace

from monocheck.entries.load import Submission
from monocheck.results.evidence import Finding
from monocheck.results.model import CheckResult, EntryResult, EvidenceLevel
from monocheck.simulator import failures
from monocheck.simulator.cases import dice_finding
from monocheck.simulator.follow_up import FollowUp
from monocheck.simulator.inspection.inspector import Inspection
from monocheck.simulator.parsing.output import WHAT_TO_PRINT
from monocheck.simulator.places import Places
from monocheck.simulator.run_verdict import RunVerdict
from monocheck.simulator.running.dice_input import DiceInput, how_to_vary_dice
from monocheck.simulator.statistics.fit import Fit
from monocheck.simulator.trace.games import ScriptedGames
from monocheck.spec.odds.invariants import HONEST_RULES, NEAR_TIE
from monocheck.spec.odds.rules import BOARD_SIZE, Rules

_PRECISE = 0.5  # points: odds count as evidence only if they would show an error of this size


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
        return failures.wrong_answer(self.question_runs)

    @property
    def unsteady_answer(self) -> Finding | None:
        return failures.unsteady_answer(self.question_runs)

    @property
    def wrong_for_other_dice(self) -> Finding | None:
        return failures.wrong_for_other_dice(self.other_dice_runs, self.follow_up)

    @property
    def doubt_about_other_dice(self) -> Finding | None:
        if doubt := failures.doubtful_answer(self.other_dice_runs):
            return doubt
        if self.unanswered and (self.follows_dice or self.dice_input.is_declared):
            sides, why = next(iter(self.unanswered.items()))
            return self.finding(sides, f"not checked for {sides} sides: {why}")
        return None

    @property
    def wrong_odds(self) -> Finding | None:
        return failures.wrong_odds(self.submission.entry, self.fits)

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
