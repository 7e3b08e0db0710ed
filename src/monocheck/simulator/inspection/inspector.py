"""The runs that look inside a simulator, and what they found."""

import json
from bisect import bisect_left
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice

from monocheck.config.file_names import MANIFEST_NAME
from monocheck.config.options import Options
from monocheck.errors import SubmissionError
from monocheck.files import decode_text
from monocheck.sandbox import Run
from monocheck.sandbox.guest.inspection.tables import is_counts
from monocheck.simulator.inspection import observe
from monocheck.simulator.inspection.dice import guesses
from monocheck.simulator.inspection.game import ObservedGame, judge_game
from monocheck.simulator.inspection.habits import doubles_faults
from monocheck.simulator.inspection.moves import rolls_in
from monocheck.simulator.inspection.nudges import OUT_OF_REACH, Nudger
from monocheck.simulator.inspection.tables import (
    ObservedTable,
    best_table,
    fits_of,
    is_one_tally,
    is_the_same,
)
from monocheck.simulator.parsing.output import UnreadableOutput
from monocheck.simulator.running.dice_input import DiceInput, helpers_of
from monocheck.simulator.running.runner import Simulator
from monocheck.simulator.statistics.diagnosis import diagnose
from monocheck.simulator.statistics.fit import Fit
from monocheck.spec.odds.invariants import TopThree, true_top
from monocheck.spec.odds.rules import EXAMPLE_SIDES, QUESTION_SIDES

MAGNIFYING_SIDES = 2  # with these, half of all rolls are doubles
# A watched run gets _PATIENCE times the CPU time of the plain run, plus _SPARE_SECONDS.
_PATIENCE, _SPARE_SECONDS = 4, 10
# The rolls that are watched of a program that does not end, and of one with other dice.
_ROLLS_WHEN_ENDLESS, _ROLLS_FOR_OTHER_DICE = 1_000_000, 300_000
# Each faulty table is nudged in a run of its own, until so many were tried or so many cleared.
_MOST_TRIED, _MOST_CLEARED = 8, 3
# A guess at the dice is cheap if it needs no build, and its run can be cut short.
_GUESSES, _CHEAP_GUESSES = 2, 4
# For six sides, a shuffle or a million rolls' noise puts a square this far behind in third place.
_NEAR_THE_EXAMPLE = 0.0015


@dataclass
class Inspection:
    fits: list[Fit] = field(default_factory=list)  # for the question's dice, then for others
    game: ObservedGame | None = None
    pieces: tuple[str, ...] = ()  # of the source, which were seen to hold the sides
    tried: list[str] = field(default_factory=list)  # what was looked for in vain

    @property
    def is_wrong(self) -> bool:
        return any(not fit.is_honest for fit in self.fits) or bool(self.game and self.game.fault)

    @property
    def manifest_line(self) -> str:
        value = json.dumps(self.pieces if len(self.pieces) > 1 else self.pieces[0])
        return f"for {MANIFEST_NAME}: substitute = {value}"


@dataclass
class _Seen:
    tables: list[list[float]]
    top: TopThree
    sides: int
    are_variables: bool
    draws: bytes
    followed: list[float] | None
    cleared: tuple[Sequence[float], ...] = ()

    @cached_property
    def fits(self) -> list[ObservedTable]:
        """The tables that explain the answer."""
        return fits_of(
            self.tables, self.top, self.sides, any_sum=self.are_variables, cleared=self.cleared
        )


def _game_in(draws: bytes) -> ObservedGame | None:
    # A program that plays the text's example first does so by the same rules.
    rolls = rolls_in(draws, QUESTION_SIDES) or rolls_in(draws, EXAMPLE_SIDES)
    return judge_game(rolls) if rolls else None


class Inspector:
    def __init__(self, simulator: Simulator, options: Options, plain: Run) -> None:
        self._simulator, self._options, self._plain = simulator, options, plain
        self._built = simulator.runner(QUESTION_SIDES).built
        patience = _PATIENCE * (plain.cpu_seconds or plain.seconds)
        self._seconds = (  # of CPU time, for a watched run
            min(_SPARE_SECONDS, patience + 2) if plain.breach else patience + _SPARE_SECONDS
        )
        self._nudger = Nudger(simulator, options, self._seconds, ends=not plain.breach)
        self.found = Inspection()

    def _top(self, output: bytes, sides: int) -> TopThree | None:
        with suppress(UnreadableOutput):
            return self._simulator.read(Run(output), sides).answer.top
        return None

    def _lines_before_answer(self, output: bytes, sides: int) -> int:
        lines, top = output.split(b"\n"), self._top(output, sides)

        def is_lost(first: int) -> bool:
            return self._top(b"\n".join(lines[first:]), sides) != top

        return bisect_left(range(1, len(lines)), True, key=is_lost)

    def _watch(self, sides: int, due: TopThree, *, enough: int = 0, logs: bool = False) -> _Seen:
        """One watched run. If `enough` rolls cut it short, `due` is taken as its answer."""
        built, call = self._simulator.runner(sides).built, self._simulator.dice_input.call(sides)
        is_python, plain, before = observe.is_python(built), self._plain, 0
        if not (plain.breach or is_python):
            before = self._lines_before_answer(plain.stdout, QUESTION_SIDES)
        plan = observe.WatchPlan(sides, self._seconds, enough, observe.DRAWS * logs, before)
        seen = observe.observe(built, call, self._options, plan)
        top, tables = None if seen.was_cut_short else self._top(seen.output, sides), seen.tables
        # Odds are read from memory at one print, and are final only if that was the answer's.
        if not is_python and (not top or self._lines_before_answer(seen.output, sides) > before):
            tables = list(filter(is_counts, tables))
        return _Seen(tables, top or due, sides, is_python, seen.draws, seen.followed)

    def _is_log_of_the_result(self, seen: _Seen) -> bool:
        """Whether the logged game gives the answer, and is not a side game with other rules."""
        is_example = not rolls_in(seen.draws, QUESTION_SIDES)
        is_the_only = seen.followed and all(
            is_one_tally(seen.followed, t.values) for t in seen.fits
        )
        if not (seen.fits and (is_example or is_the_only)):
            return False
        if self.found.is_wrong:  # so the answer has followed its table already
            return True
        return self._nudger.game_gives_the_answer(seen.fits[0], is_first=not is_example)

    def _result_in(self, seen: _Seen) -> ObservedTable | None:
        """An honest table, or else a faulty one that the answer is shown to be read from."""
        for _ in range(_MOST_TRIED):
            table = best_table(seen.fits)
            if table is None or table.fit.is_honest:
                return table
            if not (reason := self._nudger.why_unproven(table)):
                return table
            if reason not in self.found.tried:
                self.found.tried.append(reason)
            seen = replace(
                seen, tables=[v for v in seen.tables if not is_the_same(v, table.values)]
            )
            # Freed memory differs from run to run. A step left there may lie next to the result.
            if reason != OUT_OF_REACH:
                seen.cleared += (table.values,)
            if len(seen.cleared) == _MOST_CLEARED:
                break
        return None

    def look(self, printed: TopThree) -> None:
        """Looks for the table and the game, with four sides."""
        built, found = self._built, self.found
        if not observe.can_observe(built):
            found.tried.append("its memory cannot be read on this system")
            return
        enough = _ROLLS_WHEN_ENDLESS * bool(self._plain.breach)
        seen = self._watch(QUESTION_SIDES, printed, enough=enough, logs=True)
        if not seen.fits:
            where = "variables" if observe.is_python(built) else "memory"
            found.tried.append(f"no 40 counts or odds in its {where} explain the answer")
        if table := self._result_in(seen):
            found.fits.append(table.fit)
        # A small fault may show in one run's counts and not the next's, but it is in every game.
        game = _game_in(seen.draws)
        if self._is_log_of_the_result(seen) if game and game.fault else table:
            found.game = game

    def honest_rolls(self) -> float:
        """How many rolls a program with no result yet was seen to play. 0 if they look wrong."""
        top = true_top(QUESTION_SIDES)
        seen = self._watch(QUESTION_SIDES, top, enough=_ROLLS_WHEN_ENDLESS, logs=True)
        table, game = best_table(seen.fits), _game_in(seen.draws)
        return table.fit.rolls if table and table.fit.is_honest and not (game and game.fault) else 0

    def follow(self, printed: TopThree) -> None:
        """Looks only for the game, when the table was printed. Only a fault needs a whole run."""
        if observe.can_follow(self._built):
            game = _game_in(self._watch(QUESTION_SIDES, printed, enough=1, logs=True).draws)
            if game and game.fault:
                self.look(printed)
                game = self.found.game
            self.found = Inspection(game=game)

    @property
    def may_hide_a_fault_of_doubles(self) -> bool:
        """Whether only counts were checked, in which long runs of doubles are too rare to show."""
        found = self.found
        is_counted = bool(found.fits) and found.fits[0].sample.is_known
        return is_counted and not (found.game and found.game.rules)

    def _other_table(self, sides: int) -> ObservedTable | None:
        table = best_table(self._watch(sides, true_top(sides), enough=_ROLLS_FOR_OTHER_DICE).fits)
        return table if table and table.fit.table.is_nearer(sides, QUESTION_SIDES) else None

    def _shows_a_fault_of_doubles(self, magnified: ObservedTable) -> bool:
        """Whether the table for two sides is faulty in the rule of doubles, and is the result.

        Any other error may only mean that the program was never meant for such dice.
        """
        causes = diagnose([magnified.fit, *self.found.fits]).causes[:1]
        is_of_doubles = any(each in doubles_faults() for each in causes)
        return is_of_doubles and not self._nudger.why_unproven(magnified)

    def look_with_two_sides(self) -> None:
        """Reads the table again with two sides. The program must be known to take its sides."""
        with suppress(SubmissionError):
            table = self._other_table(MAGNIFYING_SIDES)
            if table and (table.fit.is_honest or self._shows_a_fault_of_doubles(table)):
                self.found.fits.append(table.fit)

    def find_dice(self) -> None:
        """Tries guesses at where the source holds the sides, and keeps the first that works."""
        simulator, before = self._simulator, self._simulator.dice_input
        stdin, arguments = before.call(QUESTION_SIDES)
        program, fits, tried = simulator.program, self.found.fits, 0
        is_cheap = not program.language.build and bool(fits) and fits[0].sample.is_known
        found = guesses(
            decode_text(program.source), program.language_name, helpers_of(program).values()
        )
        for pieces in islice(found, _CHEAP_GUESSES if is_cheap else _GUESSES):
            simulator.dice_input, tried = DiceInput(arguments, stdin.decode(), pieces), tried + 1
            with suppress(SubmissionError):
                if self._moves_with_the_dice():
                    self.found.pieces = pieces
                    return
        simulator.dice_input = before
        self.found.tried.append(f"the sides were not found in its source; guesses tried: {tried}")

    def _moves_with_the_dice(self) -> bool:
        """Whether the current guess gives the right results for other dice.

        Wrong results prove nothing: the guess may have changed only one of several numbers.
        """
        if not self.found.fits:
            return self._simulator.ask(EXAMPLE_SIDES).gap < _NEAR_THE_EXAMPLE
        suspect = []
        if self.may_hide_a_fault_of_doubles:
            if (magnified := self._other_table(MAGNIFYING_SIDES)) is None:
                return False
            if magnified.fit.is_honest:
                self.found.fits.append(magnified.fit)
                return True
            suspect = [magnified.fit] * self._shows_a_fault_of_doubles(magnified)
        table = self._other_table(EXAMPLE_SIDES)
        if table and table.fit.is_honest:
            self.found.fits += [table.fit, *suspect]
        return len(self.found.fits) > 1
