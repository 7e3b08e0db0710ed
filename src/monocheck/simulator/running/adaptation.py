"""What it takes to run a simulator as its author left it: a call, an interpreter, an input."""

from dataclasses import dataclass, replace
from typing import Self

from monocheck.config.file_names import MANIFEST_NAME
from monocheck.config.languages import Language
from monocheck.entries.load import Program, Submission
from monocheck.errors import SubmissionError
from monocheck.sandbox import Run
from monocheck.simulator.running import calls, old_interpreters
from monocheck.simulator.running.dice_input import DiceInput, dice_inputs, fill, substituted
from monocheck.spec.odds.rules import QUESTION_SIDES


@dataclass(frozen=True)
class Adaptation:
    submission: Submission
    program: Program  # a copy, where anything was changed
    inputs: tuple[DiceInput, ...]  # the one declared, or else the guesses in their order
    call: str | None = None  # what was added to the source, as a manifest would say it

    @classmethod
    def declared_by(cls, submission: Submission) -> Self:
        manifest = submission.manifest
        plain = cls(submission, submission.programs["simulator"], tuple(dice_inputs(manifest)))
        if "\0" in "".join(plain.inputs[0].arguments):
            raise plain._error("arguments", "an argument cannot hold a zero byte")
        if manifest.call is None:
            return plain
        return plain.with_call(manifest.call.strip(), is_declared=True)

    def with_call(self, call: str, *, is_declared: bool = False) -> Self:
        language = self.program.language_name
        if language not in calls.CALLABLE_LANGUAGES:
            raise self._error("call", f"is for Python, JavaScript and Ruby, not {language}")
        if len(call.splitlines()) != 1:
            raise self._error("call", "must be one line, such as 'solve({sides})'")
        if hidden := [each for each in call if not each.isprintable()]:
            raise self._error("call", f"holds the invisible character {hidden[0]!a}")
        statement, inputs = calls.call_statement(language, call), self.inputs
        filled = fill(statement, QUESTION_SIDES)
        source = calls.with_statement(self.program, filled, as_module=is_declared)
        if filled != statement:
            given = inputs[0] if inputs[0].is_declared else DiceInput(is_declared=is_declared)
            inputs = (given._replace(pieces=(*given.pieces, statement)),)
        return replace(self, program=replace(self.program, source=source), inputs=inputs, call=call)

    def in_python_2(self, python_2: Language) -> Self | None:
        """The program as Python 2, which many old solutions are. None if its language is set."""
        commands = self.program.commands
        is_declared = self.submission.manifest.language or commands.language or commands.run
        if is_declared or self.program.language_name != "python":
            return None
        program = self.program if self.call else self.submission.programs["simulator"]
        return replace(self, program=replace(program, language_name="python2", language=python_2))

    def for_old_code(self, run: Run, python_2: Language) -> Self | None:
        """A version that avoids the error in `run`, if that came of the program being old."""
        if current := old_interpreters.with_current_names(self.program, run):
            return replace(self, program=current)
        return self.in_python_2(python_2) if old_interpreters.looks_like_python_2(run) else None

    def with_sides(self, program: Program, pieces: tuple[str, ...], sides: int) -> Program:
        try:
            return substituted(program, pieces, sides)
        except LookupError as problem:
            raise self._error("substitute", str(problem)) from None

    def _error(self, key: str, problem: str) -> SubmissionError:
        return SubmissionError(f"{self.submission.entry.path / MANIFEST_NAME}: {key}: {problem}")
