"""Runs a simulator for given dice, and parses what it prints."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from monocheck.config.options import Options
from monocheck.entries.load import Program, Submission
from monocheck.errors import MissingLanguage, SubmissionError
from monocheck.sandbox import Run, Runner, build
from monocheck.sandbox.missing_modules import skip_if_a_module_is_missing
from monocheck.sandbox.unbuffered import unbuffered
from monocheck.simulator.parsing.output import ParsedOutput, UnreadableOutput, parse_output
from monocheck.simulator.running import calls, cut_off
from monocheck.simulator.running.adaptation import Adaptation
from monocheck.simulator.running.dice_input import DiceInput, SimulatorRun, choose_input, fill
from monocheck.simulator.running.no_result import no_result
from monocheck.spec.odds.invariants import NEAR_TIE
from monocheck.spec.odds.rules import QUESTION_SIDES

# Once a program is known not to end, its runs for other dice and its edited copies get this
# share of the time limit. So do the runs that only probe its input.
_SHORT_RUN_SHARE = 1 / 6


class Simulator:
    """A submission, ready to run. Each edit of its source is built once, when first needed."""

    def __init__(self, submission: Submission, options: Options, stack: ExitStack) -> None:
        self.submission, self._options, self._stack = submission, options, stack
        self._adaptation = Adaptation.declared_by(submission)
        self._python_2 = options.languages["python2"]
        self.dice_input = self._adaptation.inputs[0]
        self._runners: dict[str, Runner] = {}
        self._first: SimulatorRun | None = None
        self._is_unbuffered = False
        self.breaches: set[str] = set()  # the limits that any run has broken

    @property
    def program(self) -> Program:
        return self._adaptation.program

    @property
    def call(self) -> str | None:
        return self._adaptation.call

    def runner(self, sides: int | None = None, program: Program | None = None) -> Runner:
        """A runner for `program`, with any `sides` written into its source where needed."""
        program = program or self.program
        if sides and self.dice_input.pieces:
            program = self._adaptation.with_sides(program, self.dice_input.pieces, sides)
        key = repr((program.language_name, program.source, program.files, self._is_unbuffered))
        if key not in self._runners:
            built = self._stack.enter_context(build(program, self._options))
            built = unbuffered(built) if self._is_unbuffered else built
            self._runners[key] = self._stack.enter_context(Runner(built, self._options))
        return self._runners[key]

    def ask(self, sides: int, program: Program | None = None) -> SimulatorRun:
        """One run for these dice. The first call also finds out how the program takes its input."""
        if self._first is None:
            self._first = self._first_run()
            if sides == QUESTION_SIDES and program is None:
                return self._first
        return self._ask(self.dice_input, sides, program)

    def ask_with(self, dice_input: DiceInput, sides: int) -> SimulatorRun:
        """One run with another kind of input than the program usually gets."""
        return self._ask(dice_input, sides, self.program)

    def _first_run(self) -> SimulatorRun:
        first = self._try_inputs()
        if first.parsed or first.run.breach:
            return first
        if first.run.status:
            return self._attempt(self._adaptation.in_python_2(self._python_2)) or first
        if self.call:
            return first
        if call := calls.obvious_call(self.program):
            self._adapt(self._adaptation.with_call(call))
            return self._try_inputs()
        call = calls.possible_call(self.program)
        return self._attempt(self._adaptation.with_call(call) if call else None) or first

    def _adapt(self, adaptation: Adaptation) -> None:
        if adaptation.inputs != self._adaptation.inputs:
            self.dice_input = adaptation.inputs[0]
        self._adaptation = adaptation

    def _attempt(self, guess: Adaptation | None) -> SimulatorRun | None:
        """The run of a guessed adaptation, which is kept only if it gives a result."""
        if guess is None:
            return None
        before, is_new_call = (self._adaptation, self.dice_input), guess.call != self.call
        self._adapt(guess)
        with suppress(MissingLanguage):
            result = self._ask(self.dice_input, QUESTION_SIDES, None)
            # A call that took the sides for its rolls gives the result of no game.
            if result.parsed and (not is_new_call or result.gap < NEAR_TIE):
                return result
        self._adaptation, self.dice_input = before
        return None

    def _try_inputs(self) -> SimulatorRun:
        self.dice_input, first = choose_input(
            self._adaptation.inputs,
            lambda guess: self._ask(guess, QUESTION_SIDES, None),
            lambda guess: self._ask(guess, QUESTION_SIDES, self.program),
        )
        return first

    def _ask(self, dice_input: DiceInput, sides: int, program: Program | None) -> SimulatorRun:
        runner, call = self.runner(sides, program), dice_input.call(sides)
        is_main_run = sides == QUESTION_SIDES and program is None
        is_short = not is_main_run and (self._first is None or self._first.is_out_of_time)
        seconds = runner.seconds * (_SHORT_RUN_SHARE if is_short else 1)
        (run,) = runner.run([call], seconds=seconds)
        if (
            is_main_run
            and run.breach in cut_off.OUT_OF_TIME
            and not self._result_before_the_limit(run, sides)
        ):
            # A time-out has to happen twice. The answer may have been waiting in a buffer.
            self._is_unbuffered = True
            (run,) = self.runner(sides).run([call], seconds=seconds)
        if run.breach:
            self.breaches.add(run.breach)
            stopped = runner.describe(run.breach)
            if (is_main_run or self._is_like_the_first(run)) and (
                parsed := self._result_before_the_limit(run, sides)
            ):
                return SimulatorRun(sides, call, run, parsed, None, stopped)
            stopped = f"gave no result in {seconds:.3g} s" if is_short else stopped
            return SimulatorRun(sides, call, run, None, SubmissionError(f"the simulator {stopped}"))
        try:
            return SimulatorRun(sides, call, run, self.read(run, sides), None)
        except UnreadableOutput as cause:
            if program is None and (adapted := self._adaptation.for_old_code(run, self._python_2)):
                self._adapt(adapted)
                return self._ask(dice_input, sides, None)
            if is_main_run:
                skip_if_a_module_is_missing(self.program, run)
            is_declared = self.dice_input.is_declared
            error = no_result(self.program, run, cause, call=self.call, is_declared=is_declared)
            return SimulatorRun(sides, call, run, None, error)

    def _result_before_the_limit(self, run: Run, sides: int) -> ParsedOutput | None:
        with suppress(UnreadableOutput):
            return self.read(run, sides) if run.breach in cut_off.FORGIVEN else None
        return None

    def _is_like_the_first(self, run: Run) -> bool:
        """Whether a stopped run got as far as the first, and so printed more than progress."""
        first = self._first
        if first is None or not first.stopped:
            return False
        return cut_off.shapes_in(cut_off.complete_parts(first.run)[0]) <= cut_off.shapes_in(
            run.stdout
        )

    def read(self, run: Run, sides: int) -> ParsedOutput:
        manifest = self.submission.manifest
        start, stop = fill(manifest.read_from, sides), fill(manifest.read_to, sides)
        *better, whole = (cut_off.complete_parts(run) or [b""]) if run.breach else [run.stdout]
        for part in better:
            with suppress(UnreadableOutput):
                return parse_output(part, sides, start, stop)
        return parse_output(whole, sides, start, stop)


@contextmanager
def open_simulator(submission: Submission, options: Options) -> Iterator[Simulator]:
    with ExitStack() as stack:
        yield Simulator(submission, options, stack)
