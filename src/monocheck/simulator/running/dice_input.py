"""How a simulator is told the number of sides: as its manifest says, or as its behaviour shows."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from monocheck.config.file_names import MANIFEST_NAME
from monocheck.entries.imports import HEADERS
from monocheck.entries.load import Program
from monocheck.entries.manifest import Manifest
from monocheck.entries.source_text import with_blank_comments
from monocheck.errors import SubmissionError
from monocheck.files import decode_text
from monocheck.sandbox import Call, Run
from monocheck.simulator.parsing.output import ParsedOutput
from monocheck.simulator.running import cut_off
from monocheck.spec.board import JAIL, POSITION
from monocheck.spec.odds.answer import PLACES
from monocheck.spec.odds.invariants import NEAR_TIE, gap, true_top
from monocheck.spec.odds.rules import QUESTION_SIDES

_PLACEHOLDER = re.compile(r"\{sides([+-]1)?\}")
_SIDES_CONSTANT = re.compile(
    r"(?i)\b(\w{0,30}(?:sides?|faces|dice|die)\w{0,30}(?:: ?\w{1,9})?(?: ?= ?| ))[46]\b(?![.\d])"
)
_COUNTS = ("1000", "100000")  # enough iterations, and enough rolls, to settle two places
_MORE_PLACES = 20


def fill(template: str | None, sides: int) -> str:
    """`template` with the number in place of `{sides}`, `{sides+1}` and `{sides-1}`."""
    return _PLACEHOLDER.sub(lambda found: str(sides + int(found[1] or 0)), template or "")


class DiceInput(NamedTuple):
    """How a simulator is told the number of sides. The templates may hold `{sides}`."""

    arguments: tuple[str, ...] = ()
    stdin: str = ""
    pieces: tuple[str, ...] = ()  # the manifest's `substitute`: source text to rewrite
    is_declared: bool = False  # in the manifest, not guessed

    def call(self, sides: int) -> Call:
        stdin = fill(self.stdin, sides) + "\n" * (self.stdin[-1:] not in ("", "\n"))
        return Call(stdin.encode(), tuple(fill(each, sides) for each in self.arguments))

    @property
    def routes(self) -> list[str]:
        templates = {
            "as an argument": "".join(self.arguments),
            "on stdin": self.stdin,
            "through a copy of the source": "".join(self.pieces),
        }
        return [route for route, text in templates.items() if _PLACEHOLDER.search(text)]


class SimulatorRun(NamedTuple):
    sides: int
    call: Call
    run: Run
    parsed: ParsedOutput | None
    error: SubmissionError | None  # why `parsed` is None
    stopped: str | None = None  # the limit that cut it off after the output that was parsed

    @property
    def is_out_of_time(self) -> bool:
        return bool(self.stopped) and self.run.breach in cut_off.OUT_OF_TIME

    @property
    def gap(self) -> float:
        return gap(self.parsed.answer.top, self.sides) if self.parsed else float("inf")


def stdin_for(places: int) -> str:
    """The input in HackerRank's form, which asks for the top `places` squares."""
    return f"{{sides}} {places}"


def named_squares(output: bytes) -> tuple[int, ...]:
    """Empty unless the output is nothing but squares' names."""
    words = re.findall(r"\w+", decode_text(output).upper())
    return tuple(POSITION[w] for w in words) if POSITION.keys() >= set(words) else ()


_HACKERRANK = DiceInput(stdin=stdin_for(PLACES))
_ROLLS = DiceInput(("1000000",), "1000000")
_Ask = Callable[[DiceInput], SimulatorRun]


def dice_inputs(manifest: Manifest) -> list[DiceInput]:
    """The input that the manifest declares, or else the guesses to try, in order."""
    pieces = manifest.substitute
    pieces = (pieces,) if isinstance(pieces, str) else pieces
    arguments, stdin = manifest.arguments, manifest.stdin
    if arguments is None and manifest.input == "argument":
        arguments = ("{sides}",)
    if stdin is None and manifest.input == "stdin":
        stdin = "{sides}"
    if arguments is None and stdin is None and not pieces:
        return [
            DiceInput(("{sides}",), "{sides}"),
            DiceInput(stdin="{sides}"),
            _HACKERRANK,
            DiceInput(),
        ]
    return [DiceInput(arguments or (), stdin or "", pieces, is_declared=True)]


def choose_input(
    guesses: Sequence[DiceInput], ask: _Ask, probe: _Ask
) -> tuple[DiceInput, SimulatorRun]:
    """The first guess that gives a result, with its run, unless the program misread that input.

    A better answer to a later guess does not prove a misreading; it only prompts a test for one.
    `probe` makes a brief run that no verdict rests on.
    """
    tried: list[tuple[DiceInput, SimulatorRun]] = []
    for guess in guesses:
        result = ask(guess)
        taken = next((each for each in tried if each[1].parsed), None)
        if guess is _HACKERRANK:
            if result.parsed and _reads_places(result, probe):
                return guess, result
            continue  # a program that reads the sides and the rolls has played three rolls
        if taken and _is_a_count(*taken, guess, result, probe):
            tried, taken = [], None
        tried.append((guess, result))
        # Too much output may be due to a missing count, and costs little time, so go on trying.
        if not taken and (result.gap < NEAR_TIE or result.run.breach not in (None, "output")):
            return guess, result
    if len(guesses) > 1 and _needs_its_rolls([result for _, result in tried], probe):
        return _ROLLS, ask(_ROLLS)
    return next((each for each in tried if each[1].parsed), tried[0])


def _needs_its_rolls(tried: Sequence[SimulatorRun], probe: _Ask) -> bool:
    """Whether the program's input is its number of rolls, and its dice have four sides.

    It plays no game without input, and finds the right two leaders when given a million. If it took
    that for the sides, no square but JAIL would stand out.
    """
    *given, unaided = (set(each.parsed.answer.top) if each.parsed else set() for each in tried)
    # Four rolls do not find the right squares, and a million sides take a chain all its time.
    if JAIL in unaided or set(true_top(QUESTION_SIDES)) in given:
        return False
    played = probe(_ROLLS).parsed
    return played is not None and played.answer.top[:2] == true_top(QUESTION_SIDES)[:2]


def _reads_places(result: SimulatorRun, probe: _Ask) -> bool:
    """Whether the program takes HackerRank's K: it names three squares, or more if asked."""
    if len(named_squares(result.run.stdout)) == PLACES:
        return True
    longer = probe(DiceInput(stdin=stdin_for(_MORE_PLACES))).run.stdout
    return len(longer) - len(result.run.stdout) >= _MORE_PLACES


def _is_a_count(
    given: DiceInput, first: SimulatorRun, without: DiceInput, later: SimulatorRun, probe: _Ask
) -> bool:
    """Whether the program took `given` for its rolls or iterations, and not for its sides.

    If so, a large number there gives the same leaders as leaving it out does.
    """

    if not later.parsed or not first.parsed or later.parsed.answer.top == first.parsed.answer.top:
        return False
    for count in _COUNTS:
        result = probe(DiceInput((count,) * len(given.arguments), without.stdin or count))
        if not result.parsed or result.parsed.answer.top[:2] == later.parsed.answer.top[:2]:
            return bool(result.parsed)
    return False


def helpers_of(program: Program) -> dict[str, str]:
    """The text of its other source files, by name."""
    endings = (*program.language.extensions, program.path.suffix, *HEADERS)
    return {
        name: decode_text(data)
        for name, data in program.files.items()
        if name.endswith(endings) and name != program.path.name
    }


def substituted(program: Program, pieces: Sequence[str], sides: int) -> Program:
    """A copy with `sides` written into each piece of source. Raises `LookupError`.

    A piece that the main file lacks is looked for in its helper files.
    """
    texts = {"": decode_text(program.source), **helpers_of(program)}
    changed = set()

    def code_of(name: str) -> str:
        return with_blank_comments(texts[name], program.language_name)

    for piece in pieces:
        if not _PLACEHOLDER.search(piece):
            raise LookupError(f"{piece[:60]!r} does not hold {{sides}}")
        pattern = r"(?<!\d)\d{1,2}(?!\d)".join(map(re.escape, _PLACEHOLDER.split(piece)[::2]))
        pattern = r"(?<!\w)" * piece[0].isalnum() + pattern
        holders = [name for name, text in texts.items() if re.search(pattern, text)]
        if not holders:
            raise LookupError(f"{piece[:60]!r} is not in {program.path.name}")
        in_code = [name for name in holders if re.search(pattern, code_of(name))]
        holders = in_code or holders
        for name in [""] if "" in holders else holders:
            texts[name] = re.sub(pattern, fill(piece, sides).replace("\\", r"\\"), texts[name])
            changed.add(name)
    files = {**program.files, **{name: texts[name].encode() for name in changed if name}}
    return replace(program, source=texts[""].encode(), files=files)


def how_to_vary_dice(program: Program) -> str:
    found = _SIDES_CONSTANT.search(decode_text(program.source))
    piece = found[1] if found else "SIDES = "
    return (
        "Take the sides as the first argument, or name their place in the source in "
        f'{MANIFEST_NAME}: substitute = "{piece}{{sides}}"'
    )
